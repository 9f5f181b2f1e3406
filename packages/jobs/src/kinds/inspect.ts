import { anchorMetric, type Predictions, type Target } from "@foldfarm/core";
import {
  applyBlend,
  type BlendResult,
  marginalGains,
  PredictionMean,
  type ScoreOnRows,
  scorePredictions,
  scoreWithError,
} from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { Hash, History, Insights, MetricName } from "@foldfarm/formats";
import { computeInsights } from "@foldfarm/profile/insights";
import type { Blobs, JobKind, None } from "../job-kind.ts";
import type { NamedPredictions, Parts } from "../shared/inputs.ts";
import { addParts, readMembers } from "../shared/read-predictions.ts";
import { memoryToHold } from "../shared/memory.ts";

export interface InspectJob {
  params: { metric: MetricName } & Pick<BlendResult, "blend">;
  inputs: {
    target: Hash;
    oof: Hash;
    members: (NamedPredictions & { weight: number; histories: Hash[]; seeds: Parts[] })[];
    holdout?: { target: Hash; members: NamedPredictions[] };
  };
  blobs: None;
  facts: { insights: Insights; holdout?: ScoreOnRows };
}

type Member = InspectJob["inputs"]["members"][number];
type Score = (predictions: Predictions) => number;

async function seedScores(
  { seeds }: Member,
  { rows, outputs }: Predictions,
  score: Score,
  logScale: boolean | undefined,
  blobs: Blobs,
): Promise<number[]> {
  const mean = new PredictionMean(rows, outputs, logScale);
  const scores: number[] = [];
  for (const parts of seeds) scores.push(score((await addParts(mean, parts, blobs)).result()));
  return scores;
}

async function importanceOf(histories: readonly Hash[], blobs: Blobs): Promise<History["importance"]> {
  return (await Promise.all(histories.map((hash) => blobs.read<History>(hash)))).flatMap(
    ({ importance }) => importance,
  );
}

/** Computes the report's diagnostics, such as feature importance, and the blend's score on the hold-out. */
export const inspect: JobKind<InspectJob> = {
  version: 3,
  role: "aggregator",
  engine: ({ metric }) => metric.plugin,
  // Seeds' predictions are read one at a time.
  memory: ({ inputs }, clues) =>
    memoryToHold({ ...inputs, members: inputs.members.map(({ predictions }) => predictions) }, clues),
  async run({ params, inputs }, blobs) {
    const { blend } = params;
    const { decision } = blend;
    const target = await blobs.read<Target>(inputs.target);
    const metric = anchorMetric(await loadMetric(params.metric), target);
    const oof = await blobs.read<Predictions>(inputs.oof);
    const score: Score = (predictions) => scorePredictions(metric, decision, predictions, target);

    const members = [];
    for (const member of inputs.members) {
      members.push({
        name: member.name,
        weight: member.weight,
        importance: await importanceOf(member.histories, blobs),
        seedScores:
          member.seeds.length > 1 ? await seedScores(member, oof, score, blend.logScale, blobs) : undefined,
      });
    }
    const gains = marginalGains(blend, await readMembers(inputs.members, blobs), metric, target);
    const insights = computeInsights({ target, metric, decision, oof, members, marginalGains: gains });
    if (!inputs.holdout) return { blobs: {}, facts: { insights } };

    const held = applyBlend(blend, await readMembers(inputs.holdout.members, blobs));
    const holdout = scoreWithError(metric, decision, held, await blobs.read<Target>(inputs.holdout.target));
    return { blobs: {}, facts: { insights, holdout } };
  },
};
