import { isImported } from "@foldfarm/formats";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import type { Blended } from "./blend.ts";
import type { Scope } from "./scope.ts";

/** The features of the first trained member of the blend. `predict` will have new rows under that layout too. */
async function featuresOf({ used }: Blended): Promise<{ layout: string; table: string } | undefined> {
  for (const { member, weight } of used) {
    const entry = await member.describe(weight);
    if (!isImported(entry) && member.table !== undefined)
      return { layout: entry.layout, table: member.table };
  }
  return undefined;
}

/** What `predict --interval` needs, and what the report shows of it. */
export async function calibrateIntervals(
  blended: Blended,
  { tables, farm }: Scope,
): Promise<ShardOf<"calibrate">> {
  const { blobs, facts } = tables.train;
  const { logScale, relativeTo } = facts.metric;
  const inputs = {
    ...tables.ties,
    target: blobs.target,
    oof: blended.shard.blobs.oof,
    folds: [...tables.folds],
    features: facts.task.kind === "regression" ? await featuresOf(blended) : undefined,
  };
  const params = {
    decision: blended.shard.facts.blend.decision,
    logScale: logScale || relativeTo !== undefined,
  };
  return farm.need(createJob("calibrate", params, inputs));
}
