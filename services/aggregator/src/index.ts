import { BUILT_IN_ENGINE } from "@foldfarm/formats";
import type { Store } from "@foldfarm/store";
import { type Capacity, JobService, type MemoryPool } from "@foldfarm/worker";
import type { Logger } from "pino";

/**
 * The service that averages, blends and writes a run's files. Its jobs are short and others wait for them, so it has
 * a slot of its own that long cells cannot fill. It has no engines, and so runs no plug-in.
 */
export function createAggregator(
  store: Store,
  capacity: Capacity,
  memory: MemoryPool,
  log: Logger,
): JobService {
  const engines = () => Promise.resolve({ engines: { [BUILT_IN_ENGINE.name]: BUILT_IN_ENGINE.version } });
  return new JobService({ role: "aggregator", defaultSlots: 1, engines }, store, capacity, memory, log);
}
