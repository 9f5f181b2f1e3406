import type { Contract, Job, Shard } from "@foldfarm/formats";
import type { Scheduler } from "@foldfarm/scheduler";
import type { ErrandState } from "./contract.ts";

/** Well inside the time after which the page, or a proxy, gives up on a request. */
const WAIT_MS = 4000;

/** Waits a little for a job that belongs to no run. If it has not ended by then, the page asks again. */
export async function awaitErrand<Own extends Contract, Answer>(
  { errands }: Scheduler,
  job: Job<Own>,
  answerOf: (shard: Shard<Own>) => Answer,
): Promise<ErrandState<Answer>> {
  const signal = AbortSignal.timeout(WAIT_MS);
  try {
    return { answer: answerOf(await errands.ask(job, signal)) };
  } catch (error) {
    if (error !== signal.reason) throw error;
    return { obstacle: errands.obstacle };
  }
}
