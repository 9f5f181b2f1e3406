import { anchorMetric, type Predictions, type Target } from "@foldfarm/core";
import {
  applyBlend,
  type BlendResult,
  marginalGains,
  PredictionMean,
  type ScoreOnRows,
  scorePredictions,
  scoreWithError,
  standardError,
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
  facts: { insights: Insights; holdout?: ScoreOnRows; seedNoise?: number };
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

/** How far other seeds would move the blend's score. Each member's noise counts by its weight. */
async function seedNoiseOf(
  members: readonly Member[],
  scoreOf: (seed: Parts) => Promise<number>,
): Promise<number | undefined> {
  const noises: number[] = [];
  for (const { weight, seeds } of members.filter(({ seeds }) => seeds.length > 1)) {
    const scores: number[] = [];
    for (const seed of seeds) scores.push(await scoreOf(seed));
    noises.push(weight * standardError(scores));
  }
  return noises.length > 0 && noises.every(Number.isFinite) ? Math.hypot(...noises) : undefined;
}

async function importanceOf(histories: readonly Hash[], blobs: Blobs): Promise<History["importance"]> {
  return (await Promise.all(histories.map((hash) => blobs.read<History>(hash)))).flatMap(
    ({ importance }) => importance,
  );
}

/** Computes the report's diagnostics, such as feature importance, and the blend's score on the hold-out. */
export const inspect: JobKind<InspectJob> = {
  version: 4,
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
    const seedNoise = await seedNoiseOf(inputs.members, async (seed) =>
      score(
        (await addParts(new PredictionMean(oof.rows, oof.outputs, blend.logScale), seed, blobs)).result(),
      ),
    );
    const gains = marginalGains(blend, await readMembers(inputs.members, blobs), metric, target);
    const insights = computeInsights({ target, metric, decision, oof, members, marginalGains: gains });
    if (!inputs.holdout) return { blobs: {}, facts: { insights, seedNoise } };

    const held = applyBlend(blend, await readMembers(inputs.holdout.members, blobs));
    const holdout = scoreWithError(metric, decision, held, await blobs.read<Target>(inputs.holdout.target));
    return { blobs: {}, facts: { insights, holdout, seedNoise } };
  },
};
