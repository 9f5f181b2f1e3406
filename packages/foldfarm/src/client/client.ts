import type { AnnotationChange, Command, Hash, ClientSetup, RunResult, RunStatus } from "@foldfarm/formats";
import type { Capacity } from "@foldfarm/worker";

export interface FarmOptions extends Capacity {
  /** A folder or `s3://bucket/prefix`. */
  readonly store?: string;
  /** `redis://…`, to share work with other machines' workers. */
  readonly queue?: string;
  /** A scheduler's address. If it is given, nothing runs on this machine. */
  readonly server?: string;
  readonly token?: string;
  /**
   * If given, the dashboard is served on loopback while this process has work to do, and this is called with
   * its address.
   */
  readonly onDashboard?: (url: string) => void;
  /** Where to borrow this machine's services from, so that they stay warm after the call. */
  readonly lender?: ClientLender;
}

export interface ClientLender {
  lend<Value>(options: FarmOptions, use: (client: FarmClient) => Promise<Value>): Promise<Value>;
}

/** A scheduler, in this process or behind HTTP. */
export interface FarmClient {
  upload(path: string): Promise<Hash>;
  submit(setup: ClientSetup): Promise<string>;
  list(): Promise<RunStatus[]>;
  status(id: string): Promise<RunStatus>;
  /**
   * Yields the run's status until the run has ended or `signal` aborts. The status in which it ended is
   * included.
   */
  watch(id: string, signal?: AbortSignal): AsyncIterable<RunStatus>;
  command(id: string, command: Command): Promise<RunStatus>;
  annotate(id: string, change: AnnotationChange): Promise<RunStatus>;
  result(id: string): Promise<RunResult>;
  /** Writes one of the result's files, checked against its hash. */
  download(id: string, file: string, blob: Hash, to: string): Promise<void>;
  /** Leaves no process, timer or connection behind. */
  close(): Promise<void>;
}
