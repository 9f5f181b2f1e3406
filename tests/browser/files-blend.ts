import { basename } from "node:path";
import {
  ensembleSettings,
  findMetric,
  gather,
  outputCount,
  type Predictions,
  type RowIndices,
  stratifiedFolds,
  takeRows,
} from "@foldfarm/core";
import { applyBlend, fitBlend, scorePredictions } from "@foldfarm/ensemble";
import type { Insights, Summary } from "@foldfarm/formats";
import { prepareTraining } from "@foldfarm/ingest";
import { BUILT_IN, findLearner } from "@foldfarm/learners";
import { computeInsights } from "@foldfarm/profile/insights";

export interface Request {
  readonly path: string;
  readonly target: string;
  readonly metric: string;
  readonly members: readonly { name: string; learner: string; params?: object; seeds?: number }[];
  readonly ensemble?: object;
}

/** What a report shows, from members that are trained and blended in this process. */
export async function trainBlend(request: Request): Promise<{ summary: Summary; insights: Insights }> {
  const { path, metric: metricName } = request;
  const options = { columns: { target: request.target, missing: [] }, recipes: [], metric: metricName };
  const { table, target, notes } = await prepareTraining({ path, name: basename(path) }, options);
  const metric = findMetric(metricName);
  const folds = stratifiedFolds(target, 3, 0);
  const outputs = outputCount(target.task);
  const goal =
    target.task.kind === "regression"
      ? { kind: "regression" as const }
      : { kind: "classification" as const, classes: outputs };
  const dataset = (rows: RowIndices) => ({
    features: takeRows(table, rows),
    target: gather(target.values, rows),
  });

  const members = [];
  for (const { name, learner: learnerName, params = {}, seeds = 1 } of request.members) {
    const spec = findLearner(learnerName)!;
    const learner = await spec.load();
    const sums = new Float64Array(table.rows * outputs);
    const means: Predictions[] = [];
    let gains: readonly number[] = [];
    for (let seed = 0; seed < seeds; seed++) {
      for (const { train, valid } of folds) {
        const fit = await learner.fit({
          goal,
          train: dataset(train),
          valid: dataset(valid),
          params: spec.params.parse(params),
          seed,
          engine: BUILT_IN,
        });
        const values = await (await learner.load(fit.model)).predict(takeRows(table, valid));
        values.forEach(
          (value, at) => (sums[valid[Math.floor(at / outputs)] * outputs + (at % outputs)] += value),
        );
        gains = fit.importance ?? [];
      }
      means.push({ rows: table.rows, outputs, values: sums.map((sum) => sum / (seed + 1)) });
    }
    members.push({
      name,
      oof: means[seeds - 1],
      importance: gains
        .map((share, at) => ({ column: table.columns[at].name, share }))
        .filter(({ share }) => share > 0),
      seedScores: means.map((mean) => scorePredictions(metric, { rule: "argmax" }, mean, target)),
    });
  }

  const input = { members, target, folds, metric, settings: ensembleSettings.parse(request.ensemble ?? {}) };
  const { blend, ...result } = fitBlend(input);
  const marginalGains = (members.length > 1 ? members : []).map((member) => {
    const without = fitBlend({ ...input, members: input.members.filter((other) => other !== member) });
    return {
      name: member.name,
      gain: (result.score.crossFitted - without.score.crossFitted) * (metric.higherIsBetter ? 1 : -1),
    };
  });
  const summary = {
    ...result,
    run: "in-process",
    task: target.task,
    metric: metricName,
    higherIsBetter: metric.higherIsBetter,
    sweeps: [],
    combiner: result.contest.find(({ chosen }) => chosen)!.combiner,
    decision: blend.decision,
    members: result.members.map((member, at) => {
      const { learner, seeds = 1 } = request.members[at];
      return { ...member, learner, seeds, seconds: 0 };
    }),
    failedMembers: [],
    findings: [],
    notes: [...notes],
    cells: {
      trained: folds.length * members.flatMap(({ seedScores }) => seedScores).length,
      reused: 0,
      failed: 0,
    },
    seconds: 0,
  };
  const insights = computeInsights({
    target,
    metric,
    decision: blend.decision,
    oof: applyBlend(blend, new Map(members.map(({ name, oof }) => [name, oof]))),
    members: members.map((member, at) => ({ ...member, weight: result.members[at].weight })),
    marginalGains,
  });
  return { summary, insights };
}
