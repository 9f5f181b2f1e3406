import type { Command, Hash, ClientSetup, RunResult, RunStatus } from "@foldfarm/formats";
import type { Capacity } from "@foldfarm/worker";

export interface FarmOptions extends Capacity {
  /** A folder or `s3://bucket/prefix`. */
  readonly store?: string;
  /** `redis://…`, to share work with other machines' workers. */
  readonly queue?: string;
  /** A scheduler's address. With it, nothing runs here. */
  readonly server?: string;
  readonly token?: string;
  /** Serves the dashboard on loopback while there is work to do here, and is told its address. */
  readonly onDashboard?: (url: string) => void;
}

/** A scheduler, in this process or behind HTTP. */
export interface FarmClient {
  upload(path: string): Promise<Hash>;
  submit(setup: ClientSetup): Promise<string>;
  list(): Promise<RunStatus[]>;
  status(id: string): Promise<RunStatus>;
  /** Ends after the status in which the run has ended, or when `signal` aborts. */
  watch(id: string, signal?: AbortSignal): AsyncIterable<RunStatus>;
  command(id: string, command: Command): Promise<RunStatus>;
  result(id: string): Promise<RunResult>;
  /** Writes one of the result's files, checked against its hash. */
  download(id: string, file: string, blob: Hash, to: string): Promise<void>;
  /** Leaves no process, timer or connection behind. */
  close(): Promise<void>;
}
