import { anchorMetric, type Metric, type Predictions, type Target } from "@foldfarm/core";
import {
  applyBlend,
  type Blend,
  type BlendResult,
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

/** What the score loses when each member in turn is replaced by the weighted mean of the others. */
function marginalGains(
  blend: Blend,
  members: readonly Member[],
  oofs: ReadonlyMap<string, Predictions>,
  metric: Metric,
  score: Score,
) {
  if (members.length < 2) return [];
  const whole = score(applyBlend(blend, oofs));
  const weighted = members.map(({ name, weight }) => ({
    name,
    weight: Math.max(Math.abs(weight), 1e-9),
    oof: oofs.get(name)!,
  }));
  const total = weighted.reduce((sum, { weight }) => sum + weight, 0);
  const sums = new Float64Array(weighted[0].oof.values.length);
  for (const { weight, oof } of weighted) oof.values.forEach((value, at) => (sums[at] += weight * value));
  return weighted.map(({ name, weight, oof }) => {
    const values = sums.map((sum, at) => (sum - weight * oof.values[at]) / (total - weight));
    const loss = whole - score(applyBlend(blend, new Map(oofs).set(name, { ...oof, values })));
    return { name, gain: metric.higherIsBetter ? loss : -loss };
  });
}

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
  version: 2,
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
    const gains = marginalGains(
      blend,
      inputs.members,
      await readMembers(inputs.members, blobs),
      metric,
      score,
    );
    const insights = computeInsights({ target, metric, decision, oof, members, marginalGains: gains });
    if (!inputs.holdout) return { blobs: {}, facts: { insights } };

    const held = applyBlend(blend, await readMembers(inputs.holdout.members, blobs));
    const holdout = scoreWithError(metric, decision, held, await blobs.read<Target>(inputs.holdout.target));
    return { blobs: {}, facts: { insights, holdout } };
  },
};
