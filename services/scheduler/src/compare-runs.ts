import type { JobOf } from "@foldfarm/jobs";
import { comparisonJob } from "@foldfarm/plan";
import type { Scheduler } from "./scheduler.ts";

/** The job that compares two finished runs. They are called by their names, if those tell them apart. */
export async function storedComparisonJob(
  scheduler: Scheduler,
  ids: readonly [string, string],
  metric?: string,
): Promise<JobOf<"compareRuns">> {
  const [a, b] = await Promise.all(ids.map((id) => scheduler.result(id)));
  const [first, second] = await Promise.all(ids.map(async (id) => (await scheduler.status(id)).name ?? id));
  return comparisonJob([a, b], first === second ? ids : [first, second], metric);
}
