import type { Hash } from "@foldfarm/formats";
import type { Lane } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import type { Logger } from "pino";
import type { Dispatcher } from "./dispatcher.ts";
import type { RunJob } from "./run-job.ts";

/** The parts of the scheduler that each of its runs uses. */
export interface RunContext {
  readonly store: Store;
  readonly dispatcher: Dispatcher;
  readonly log: Logger;
  /** True if no other worker can ever join, as in a local run. */
  readonly isClosedFarm: boolean;
  readonly laneFor: (requirements: Pick<Lane, "role" | "engine" | "bytes">) => Lane;
  readonly blobBytes: (hash: Hash) => Promise<number>;
  /** Passes a job to the dispatcher, and opens the queue if that has not been done yet. */
  dispatch(runJob: RunJob): void;
  /** Called when a run's state has changed. */
  onChange(id: string): void;
}
