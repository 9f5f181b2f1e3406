import {
  anchorMetric,
  checkMetricSuits,
  gather,
  gatherPredictions,
  hasOppositePositive,
  InputError,
  type Metric,
  outputCount,
  type RowIndices,
  selectTarget,
  type Target,
} from "@foldfarm/core";
import { pairedDifference, standardError } from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { ComparedRun, Comparison } from "@foldfarm/formats";
import { type MatchedRows, matchRows } from "./match-rows.ts";
import {
  type ComparedFiles,
  comparedMetric,
  type ComparisonRequest,
  type FinishedRun,
  type Pair,
} from "./request.ts";
import { inOrderOf, placesByFold, readSide, type Side } from "./side.ts";
import { exportAgain, nameOf, notesOnRows, notesOnRuns, verdictOf, whyScoresDiffer } from "./verdict.ts";

function describe({ label, summary: { run, metric, score, failedMembers } }: FinishedRun): ComparedRun {
  const { crossFitted, standardError, rows } = score;
  return { label, run, metric, score: crossFitted, standardError, rows, failedMembers };
}

async function metricOf(request: ComparisonRequest): Promise<Metric> {
  const { name, plugin } = comparedMetric(request);
  try {
    return await loadMetric({ name, plugin });
  } catch (error) {
    if (request.runs.every(({ summary }) => summary.metric !== name)) throw error;
    throw new InputError(
      `The metric ${JSON.stringify(name)} is a plug-in, and the version that scored the runs is not installed here. ` +
        "Install it, or compare by a built-in metric with --metric.",
      { cause: error },
    );
  }
}

/** Why the runs' own scores cannot be set against each other. */
function whyMetricsDiffer(runs: Pair<FinishedRun>, metric: Metric): string | undefined {
  const [a, b] = runs.map(({ summary }) => summary);
  const remedy = "Give --metric to score both by one.";
  if (a.metric !== b.metric)
    return `The runs have different metrics: ${a.metric} for ${nameOf(runs[0])}, and ${b.metric} for ${nameOf(runs[1])}. ${remedy}`;
  if (metric.dependsOnPositive && hasOppositePositive(a.task, b.task))
    return `The runs call different classes positive, so their ${a.metric} scores are different metrics. ${remedy}`;
  return undefined;
}

/** The shared rows, with the first run's weights, and the groups and times of whichever run has them. */
function sharedTarget(runs: Pair<FinishedRun>, sides: Pair<Side>, { rows }: MatchedRows): Target {
  const [first, second] = sides.map(({ target }, side) => selectTarget(target, rows[side]));
  // An artifact of release 0.1.0 did not keep its groups or times. Its folds kept them whole, so they stand in.
  const lacking = sides.findIndex(({ isComplete }, side) => {
    const { group, time } = runs[side].folds;
    return !isComplete && (group ?? time) !== undefined;
  });
  const folds =
    lacking < 0 || (second.groups ?? second.times ?? first.groups ?? first.times)
      ? undefined
      : sides[lacking].folds;
  return {
    ...first,
    weights: sides[0].isComplete || runs[0].weight !== runs[1].weight ? first.weights : second.weights,
    groups: first.groups ?? second.groups ?? (folds && Uint32Array.from(gather(folds, rows[lacking]))),
    times: first.times ?? second.times,
  };
}

function answersOf({ values, sigma, labels, target }: Side, rows: RowIndices) {
  const outputs = outputCount(target.task);
  return { ...gatherPredictions({ outputs, values, sigma }, rows), labels: gather(labels, rows) };
}

/** Whether two lists of folds split the rows alike, however the folds are numbered. */
function areSameFolds([ours, theirs]: readonly RowIndices[][]): boolean {
  const byFirstRow = new Map(theirs.map((rows) => [rows[0], rows]));
  return ours.every((rows) => {
    const other = byFirstRow.get(rows[0]);
    return other?.length === rows.length && rows.every((row, at) => row === other[at]);
  });
}

/** The seed noise of the difference, as far as the runs' members have several seeds. */
function measuredSeedNoise(runs: Pair<FinishedRun>, metric: string): (number | undefined)[] {
  return runs.map(({ summary }) => (summary.metric === metric ? summary.seedNoise : undefined));
}

/** Compares two finished runs row by row. */
export async function compareRuns(
  request: ComparisonRequest,
  files: Pair<ComparedFiles>,
): Promise<Comparison> {
  const { runs, changes, metric } = request;
  const [a, b] = runs;
  const stated = await metricOf(request);
  const unpaired = (verdict: string): Comparison => ({
    runs: [describe(a), describe(b)],
    outcome: "incomparable",
    verdict,
    metric: stated.name,
    higherIsBetter: stated.higherIsBetter,
    rows: 0,
    scores: null,
    difference: null,
    interval: null,
    foldDifferences: [],
    foldsWon: null,
    seedNoise: null,
    seedNoiseFrom: null,
    changes,
    notes: notesOnRuns(runs, changes),
  });

  const first = await readSide(files[0]);
  const second = inOrderOf(first.target.task, await readSide(files[1]));
  const matched = second && matchRows(first, second);
  if (!matched) {
    return unpaired(
      "The runs are on different tables or targets, so their scores cannot be compared. To choose between them, " +
        'give both the same labelled rows with "foldfarm evaluate".',
    );
  }
  const otherMetrics = metric === undefined && whyMetricsDiffer(runs, stated);
  if (otherMetrics) return unpaired(otherMetrics);
  checkMetricSuits(stated, first.target);
  const sides = [first, second] as const;
  const target = sharedTarget(runs, sides, matched);
  if (a.weight !== undefined && !target.weights)
    return unpaired(
      `The folder ${nameOf(a)} lacks its rows' weights, which its score needs. ${exportAgain(a)}`,
    );

  const folds = sides.map((side, at) => placesByFold(side, matched.rows[at]));
  const haveSameFolds = areSameFolds(folds);
  const noises = measuredSeedNoise(runs, stated.name);
  const seedNoise = Math.hypot(...noises.map((noise) => noise ?? 0));
  const paired = pairedDifference({
    metric: anchorMetric(stated, first.target),
    target,
    answers: [answersOf(first, matched.rows[0]), answersOf(second, matched.rows[1])],
    folds: haveSameFolds ? folds.slice(0, 1) : folds,
    seedNoise,
  });
  if (!paired)
    return unpaired(`${stated.name} is undefined on the rows that the runs share. Give another --metric.`);

  const { scores, difference, interval, better, foldDifferences, foldsWon } = paired;
  const objection = whyScoresDiffer(runs, haveSameFolds);
  const defined = foldDifferences.filter((value) => value !== null);
  const result = unpaired(objection ?? verdictOf(runs, stated.name, paired));
  const usesFinalRule = stated.needs === "label" && runs.filter((_, side) => !sides[side].isComplete);
  return {
    ...result,
    outcome: objection ? "incomparable" : better === null ? "tie" : (["a", "b"] as const)[better],
    rows: matched.rows[0].length,
    scores,
    difference,
    interval,
    foldDifferences,
    foldsWon: { a: foldsWon[0], b: foldsWon[1], of: foldDifferences.length },
    ...(noises.includes(undefined)
      ? defined.length > 1 && {
          seedNoise: Math.max(standardError(defined), seedNoise),
          seedNoiseFrom: "folds",
        }
      : { seedNoise, seedNoiseFrom: "seeds" }),
    notes: [
      ...result.notes,
      ...notesOnRows(runs, matched, haveSameFolds),
      ...(usesFinalRule || [])
        .filter(({ summary }) => summary.decision.rule !== "argmax")
        .map(
          (run) =>
            `The labels of ${nameOf(run)} come from a rule that was tuned on these rows, which flatters it a little.`,
        ),
    ],
  };
}
