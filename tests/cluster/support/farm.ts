import { mkdtempSync } from "node:fs";
import { isLive, type RunStatus, type Summary } from "@foldfarm/formats";
import { readJson, start, type Started } from "../../support/cli.ts";
import { Link } from "./link.ts";
import { BUCKET, freePorts, queueUrl, s3Environment } from "./servers.ts";
import { Api, kill, logged, runIdOf, TOKEN } from "./service.ts";
import { until } from "./wait.ts";
import type { Workspace } from "./workspace.ts";

export const LOCK_MS = 2000;
type Role = "scheduler" | "worker" | "aggregator";

export interface Service extends Started {
  readonly role: Role;
  /** Its own ways to the queue and, if that is the store, to S3. */
  readonly links: { readonly queue: Link; readonly store?: Link };
  /** A scheduler's address, or a worker's id. */
  readonly name: string;
}

export interface Run extends Started {
  readonly id: string;
  readonly out: string;
  /** Throws unless the command succeeds. */
  finished(): Promise<Summary>;
}

export interface FarmSettings {
  readonly queuePort: number;
  /** A folder, or the port of S3. */
  readonly store: string | number;
  readonly workers: number;
  readonly env?: NodeJS.ProcessEnv;
  /** By default an hour, so that a cell which a test holds is not copied. */
  readonly copyAfter?: string;
}

const isUp = ({ child }: Started): boolean => child.exitCode === null && child.signalCode === null;

/** A scheduler, an aggregator and workers, each a process of the built command. */
export class Farm {
  api!: Api;
  /** Every service that was started, whether or not it still runs. */
  readonly services: Service[] = [];
  private readonly processes: Started[] = [];
  private readonly links: Link[] = [];
  private port?: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly settings: FarmSettings,
  ) {}

  get location(): string {
    return typeof this.settings.store === "string" ? this.settings.store : `s3://${BUCKET}/farm`;
  }

  running(role: Role): Service[] {
    return this.services.filter((service) => service.role === role && isUp(service));
  }

  /** Starts whichever services are missing. A new scheduler takes the address of the last. */
  async complete(): Promise<void> {
    this.port ??= (await freePorts(1))[0];
    this.api = new Api(`http://127.0.0.1:${this.port}`);
    const missing = (role: Role, count: number, flags = "") =>
      Array.from({ length: count - this.running(role).length }, () => this.add(role, flags));
    await Promise.all([
      ...missing("scheduler", 1, `--port ${this.port}`),
      ...missing("aggregator", 1),
      ...missing("worker", this.settings.workers),
    ]);
    await this.joined([...this.running("worker"), ...this.running("aggregator")]);
  }

  async joined(workers: readonly Service[]): Promise<void> {
    await until("the workers have joined", async () => {
      const ids = await this.api.workers();
      return workers.every(({ name }) => ids.includes(name));
    });
  }

  async add(role: Role, flags = "", env: NodeJS.ProcessEnv = {}): Promise<Service> {
    const { queuePort, store, copyAfter = "1h" } = this.settings;
    const links = {
      queue: await this.linkTo(queuePort),
      store: typeof store === "number" ? await this.linkTo(store) : undefined,
    };
    // Without a cache, what a job reads is what the store holds.
    const taking =
      role === "scheduler" ? `--copy-after ${copyAfter}` : `--workers 1 --lock ${LOCK_MS}ms --cache 0KB`;
    const started = this.cli(`${role} ${taking} ${flags}`, {
      FOLDFARM_QUEUE: queueUrl(links.queue.port),
      TMPDIR: mkdtempSync(this.workspace.path("tmp-")),
      ...(links.store && s3Environment(links.store.port)),
      ...this.settings.env,
      ...env,
    });
    const { url, worker } = await logged(started, `${role} started`);
    const service = { ...started, role, links, name: String(url ?? worker) };
    this.services.push(service);
    return service;
  }

  /** A command that knows the farm's store and token. */
  cli(args: string | string[], env: NodeJS.ProcessEnv = {}): Started {
    const { store } = this.settings;
    const started = start(this.workspace.folder, args, {
      ...this.workspace.env,
      ...(typeof store === "number" && s3Environment(store)),
      FOLDFARM_STORE: this.location,
      FOLDFARM_TOKEN: TOKEN,
      ...env,
    });
    this.processes.push(started);
    return started;
  }

  /** Starts `foldfarm run --server`, and returns once the run is submitted. */
  async run(file: string): Promise<Run> {
    const out = this.workspace.newName();
    const started = this.cli(`run ${file} --server ${this.api.url} --out ${out}`);
    const finished = async () => {
      const { status, stderr } = await started.ended;
      if (status !== 0) throw new Error(`The run exited with ${status}:\n${stderr}`);
      return readJson(this.workspace.path(out, "summary.json")) as Summary;
    };
    return { ...started, id: await runIdOf(started), out, finished };
  }

  /** Undoes what a test may have left behind, so that its failure is not the next test's too. */
  async reset(): Promise<void> {
    this.workspace.resetProbe();
    await this.complete();
    const runs = await this.api.json<RunStatus[]>("/api/runs");
    for (const { id, state } of runs) if (isLive(state)) await this.api.command(id, "cancel");
  }

  /** The end of each service's log, to explain a failure. */
  logs(): string {
    return this.services.map(({ role, output }) => `--- ${role}\n${output.stderr.slice(-2500)}`).join("\n");
  }

  async close(): Promise<void> {
    await Promise.all(this.processes.map(kill));
    for (const link of this.links) link.close();
  }

  private async linkTo(port: number): Promise<Link> {
    const link = await Link.to(port);
    this.links.push(link);
    return link;
  }
}
