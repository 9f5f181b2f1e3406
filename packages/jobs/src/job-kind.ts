import type { Task } from "@foldfarm/core";
import type { Contract, Engine, Hash, Job, JobResult, JobRole } from "@foldfarm/formats";

/** The type of a job's params, blobs or facts when it has none. */
export type None = Record<string, never>;

/** A running job's view of the store. */
export interface Blobs {
  /** The path of a local, verified copy of a blob. It exists until the job ends. */
  path(hash: Hash): Promise<string>;
  /** Reads back a value that was stored with `write`. */
  read<Value>(hash: Hash): Promise<Value>;
  write(value: unknown): Promise<Hash>;
  /** Stores the file that `make` writes at the path that it is given. */
  writeFile(make: (path: string) => Promise<void>): Promise<Hash>;
  /** A folder for temporary files. It is removed even if the job's process is killed. */
  readonly scratch: string;
}

/** The size of a run's training table, from which the cost of training on it is forecast. */
export interface TableSize {
  readonly rows: number;
  /** About how many of the rows one fold trains on. */
  readonly foldRows: number;
  readonly columns: number;
  /** The length of all its text together. */
  readonly characters?: number;
  readonly task: Task;
}

export interface Forecast {
  readonly seconds: number;
  readonly bytes: number;
}

/** What a job's memory can be forecast from. */
export interface MemoryClues {
  readonly size?: TableSize;
  readonly blobBytes: (hash: Hash) => Promise<number>;
}

/** Everything about one kind of job. */
export interface JobKind<Own extends Contract = Contract> {
  /** Part of every job's hash. Raise it whenever the same job would give another result. */
  readonly version: number;
  /** The service that runs it. A job that needs an engine goes to a worker in any case, since only workers have them. */
  readonly role: JobRole;
  /** The engine or plug-in that the job needs, if any. */
  engine?(params: Own["params"]): Engine | undefined;
  /** For a job whose cost is well known. Longer jobs start first, and a job waits for a worker with this much memory. */
  forecast?(params: Own["params"], size?: TableSize): Forecast | undefined;
  /**
   * A rough forecast of its memory in bytes, for a job with no `forecast`. By default it is a few times the size of
   * all of its inputs, which suits a job that holds them all at once.
   */
  memory?(job: Pick<Job<Own>, "params" | "inputs">, clues: MemoryClues): number | Promise<number>;
  /** Its result depends on the machine that runs it, so each run measures it again. */
  readonly measuresMachine?: true;
  /** It counts as one of the run's cells, in the progress bar and the summary. */
  readonly isCell?: true;
  /** It reads users' files. DuckDB keeps the memory that a large file took, so the process is then replaced. */
  readonly readsFiles?: true;
  /** Does the work. The result may depend on nothing but the job and the blobs that it names, not even on `threads`. */
  run(job: Pick<Job<Own>, "params" | "inputs">, blobs: Blobs, threads: number): Promise<JobResult<Own>>;
}
