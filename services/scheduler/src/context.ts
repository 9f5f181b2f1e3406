import type { Engine } from "@foldfarm/formats";
import type { Lane } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import type { Logger } from "pino";
import type { Request } from "./backlog.ts";
import type { Dispatcher } from "./dispatcher.ts";

/** What the scheduler lends to each of its runs. */
export interface RunContext {
  readonly store: Store;
  readonly dispatcher: Dispatcher;
  readonly log: Logger;
  /** Whether the workers that it has are all that it will ever have. */
  readonly isClosedFarm: boolean;
  laneFor(engine: Engine, forecastBytes: number): Lane;
  request(request: Request): void;
  /** Called when a run's state has changed. */
  onChange(id: string): void;
}
