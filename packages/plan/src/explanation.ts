import {
  type Explanation,
  isImported,
  JobError,
  type ManifestMember,
  type TrainedEntry,
} from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import type { Blended } from "./blend.ts";
import { withBases } from "./finished-member.ts";
import type { Scope } from "./scope.ts";

function needsNoEngine(member: ManifestMember): member is TrainedEntry {
  return !isImported(member) && member.portable && member.text?.embeddings === undefined;
}

/** The first fold's model stands for the member, which keeps the explanation cheap. */
function withOneModel({ models, text, ...entry }: TrainedEntry): TrainedEntry {
  return { ...entry, models: models.slice(0, 1), text: text && { encoders: text.encoders.slice(0, 1) } };
}

/**
 * The report's explanation. One job cannot count on having several engines, so a blend that needs any has none, and
 * nor does a blend with imports. A run that has its predictions does not fail for want of one.
 */
export async function explainBlend(
  blended: Blended,
  { tables, farm }: Scope,
): Promise<Explanation | undefined> {
  const used = withBases(blended.used.map(({ member }) => member));
  const members = await Promise.all(used.map((member) => member.describe(0)));
  if (!members.every(needsNoEngine)) return undefined;
  const params = { task: tables.train.facts.task, blend: blended.shard.facts.blend };
  try {
    return (await farm.need(createJob("explain", params, { members: members.map(withOneModel) }))).facts
      .explanation;
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    farm.note(`The report has no explanation. ${error.message}`);
    return undefined;
  }
}
