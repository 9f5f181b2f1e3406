import type { Comparison } from "@foldfarm/formats";
import { comparisonJob } from "@foldfarm/plan";
import type { Scheduler } from "./scheduler.ts";

/** Compares two finished runs on the aggregator. They are called by their names, if those tell them apart. */
export async function compareStoredRuns(
  scheduler: Scheduler,
  ids: readonly [string, string],
  metric?: string,
): Promise<Comparison> {
  const [a, b] = await Promise.all(ids.map((id) => scheduler.result(id)));
  const [first, second] = await Promise.all(ids.map(async (id) => (await scheduler.status(id)).name ?? id));
  const job = comparisonJob([a, b], first === second ? ids : [first, second], metric);
  return (await scheduler.errands.ask(job)).facts;
}
