import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";

const MEGABYTE = 2 ** 20;
/** What a job's process takes before it holds any data: Node itself and foldfarm's code. */
export const PROCESS_BYTES = 100 * MEGABYTE;
/** The most that the service's own process counts for. More than this belongs to a program that calls the library. */
const MOST_OWN_BYTES = 512 * MEGABYTE;
/** Stopping a job wastes its work, so jobs may overrun the pool by this factor first. */
const TOLERANCE = 1.1;
const REMEMBERED_GROUPS = 1000;

/** The memory that a job asks for. Jobs of one `group` are alike, so what one of them used predicts the rest. */
export interface MemoryRequest {
  readonly group: string;
  readonly bytes: number;
}

/** A running job's part of the pool. */
export interface Reservation {
  /** Records the memory of the job's process, and how much of that the job itself needs. */
  measure(processBytes: number, neededBytes: number): void;
  release(): void;
}

/** A process that is kept only so that the next job starts sooner. */
export interface IdleProcess {
  readonly bytes: number;
  readonly isAlive: boolean;
  kill(): Promise<void>;
}

interface Tenant {
  readonly request: MemoryRequest;
  measured: number;
  isEvicted: boolean;
  evict(): void;
}

const sumOf = <Item>(items: Iterable<Item>, bytesOf: (item: Item) => number): number =>
  [...items].reduce((sum, item) => sum + bytesOf(item), 0);

/**
 * Keeps the services of one process, and all of their jobs, within one amount of memory. A job counts for its forecast
 * or for what it really uses, whichever is more. Emits "change" when a job that had to wait may now fit.
 */
export class MemoryPool extends EventEmitter {
  /** The running jobs, oldest first. */
  private readonly tenants = new Set<Tenant>();
  /** The least recently used comes first. */
  private readonly idle = new Set<IdleProcess>();
  /** The memory that each service is waiting for, in the order in which they began to wait. */
  private readonly waiting = new Map<object, number>();
  private readonly largestNeeds = new LRUCache<string, number>({ max: REMEMBERED_GROUPS });

  constructor(
    readonly bytes: number,
    private readonly ownBytes = () => Math.min(process.memoryUsage.rss(), MOST_OWN_BYTES),
  ) {
    super();
  }

  /** What the running jobs and the service itself leave over. */
  get freeBytes(): number {
    const bytesOf = ({ request, measured }: Tenant) => Math.max(measured, this.expectedBytes(request));
    return this.bytes - this.ownBytes() - sumOf(this.tenants, bytesOf);
  }

  /** Whether `service` may start this job now. A job that would have the pool to itself is always tried. */
  fits(request: MemoryRequest, service: object): boolean {
    let promised = 0;
    for (const [waiter, bytes] of this.waiting) {
      if (waiter === service) break;
      promised += bytes;
    }
    if (this.tenants.size === 0 && promised === 0) return true;
    return promised + this.expectedBytes(request) <= this.freeBytes;
  }

  /** Keeps other services from taking the memory that `service` is waiting for. Undefined ends the wait. */
  waitFor(request: MemoryRequest | undefined, service: object): void {
    if (request) this.waiting.set(service, this.expectedBytes(request));
    else if (this.waiting.delete(service)) this.emit("change");
  }

  /** `evict` is called if the jobs together outgrow the pool and this one is the newest. It must stop the job. */
  reserve(request: MemoryRequest, evict: () => void): Reservation {
    const tenant: Tenant = { request, measured: 0, isEvicted: false, evict };
    this.tenants.add(tenant);
    return {
      measure: (processBytes, neededBytes) => {
        tenant.measured = processBytes;
        this.largestNeeds.set(
          request.group,
          Math.max(neededBytes, this.largestNeeds.get(request.group) ?? 0),
        );
        this.dropIdleProcesses();
        this.evictNewest();
      },
      release: () => {
        this.tenants.delete(tenant);
        this.emit("change");
      },
    };
  }

  /** Lets the pool kill this process whenever its memory is needed, until `unpark` is called. */
  park(idle: IdleProcess): void {
    this.idle.add(idle);
  }

  unpark(idle: IdleProcess): void {
    this.idle.delete(idle);
  }

  private dropIdleProcesses(): void {
    for (const idle of this.idle) if (!idle.isAlive) this.idle.delete(idle);
    let excess = sumOf(this.idle, ({ bytes }) => bytes) - this.freeBytes;
    for (const idle of this.idle) {
      if (excess <= 0) return;
      excess -= idle.bytes;
      this.idle.delete(idle);
      idle.kill().catch(() => undefined);
    }
  }

  private evictNewest(): void {
    const staying = [...this.tenants].filter(({ isEvicted }) => !isEvicted);
    let excess = this.ownBytes() + sumOf(staying, ({ measured }) => measured) - TOLERANCE * this.bytes;
    // The oldest job always goes on, so that the work cannot go round in circles.
    for (const tenant of staying.slice(1).reverse()) {
      if (excess <= 0) return;
      excess -= tenant.measured;
      tenant.isEvicted = true;
      tenant.evict();
    }
  }

  private expectedBytes({ group, bytes }: MemoryRequest): number {
    return Math.max(bytes, this.largestNeeds.get(group) ?? 0);
  }
}
