import { basename } from "node:path";
import {
  allRows,
  anchorMetric,
  bySeverity,
  type Column,
  type Finding,
  gatherPredictions,
  InputError,
  type Metric,
  plainNote,
  selectTarget,
  takeRows,
  type Target,
  targetWidth,
} from "@foldfarm/core";
import { plural } from "@foldfarm/core/format";
import { decide, scoreWithError } from "@foldfarm/ensemble";
import { loadSavedMetric } from "@foldfarm/fitting";
import { artifactPaths, type Evaluation } from "@foldfarm/formats";
import { calibrations, residualsOf } from "@foldfarm/profile/insights";
import {
  ArtifactFolder,
  BlendModel,
  type FileOptions,
  type LoadOptions,
  readSavedOof,
} from "@foldfarm/serving";
import { driftOf } from "./drift.ts";
import { type LaterTable, readLaterTable } from "./later-table.ts";
import { readOtherColumns, type OtherColumns } from "./other-columns.ts";
import { segmentsOf } from "./segments.ts";
import { outcomeOf, verdictOf } from "./verdict.ts";

export interface EvaluateOptions extends LoadOptions, FileOptions {
  /** Columns of the file to break the score down by, besides the most important ones. They need not be features. */
  readonly by?: readonly string[];
}

type Scoring = Pick<
  Evaluation,
  "labelledRows" | "score" | "standardError" | "calibration" | "residuals" | "segments"
>;

const UNSCORED: Scoring = { labelledRows: 0, score: null, standardError: null, segments: [] };
const OLD_ARTIFACT =
  "This model was saved without summaries of its training columns, as release 0.1.0 saved them all. " +
  '"foldfarm export RUN --out FOLDER" writes it again with them, without training.';

function labelledRowsOf({ task, values }: Target): Uint32Array {
  const width = targetWidth(task);
  return allRows(values.length / width).filter(
    (row) => !values.subarray(row * width, (row + 1) * width).includes(NaN),
  );
}

function scoreRows(model: BlendModel, metric: Metric, later: LaterTable, others: OtherColumns): Scoring {
  const rows = later.target && labelledRowsOf(later.target);
  if (!rows?.length) return UNSCORED;
  const target = selectTarget({ ...later.target!, ...others.ties }, rows);
  const objection = metric.objection?.(target);
  if (objection !== undefined && target.task.kind === "regression")
    throw new InputError(`The metric ${JSON.stringify(metric.name)} cannot score these rows: ${objection}`);
  const predictions = gatherPredictions(later.predictions, rows);
  const { values } = predictions;
  const { decision } = model.blend;
  const scored = scoreWithError(metric, decision, predictions, target);
  const whole = {
    metric,
    target,
    answers: { ...predictions, labels: decide(decision, predictions) },
    score: scored?.score ?? NaN,
  };

  const columns = new Map<string, Column<Float64Array>>(
    [...others.segmenting, ...later.leading].map((own) => [own.name, own]),
  );
  const dates = [...model.layouts.values()].flatMap(({ sources }) =>
    sources.filter(({ type }) => type.kind === "date"),
  );
  const isDate = (name: string): boolean =>
    others.dates.includes(name) || dates.some((date) => date.name === name);
  const { task } = target;
  return {
    labelledRows: rows.length,
    score: scored?.score ?? null,
    standardError: scored?.standardError ?? null,
    ...(task.kind === "regression"
      ? { residuals: residualsOf(values, target.values, "logScale" in metric && metric.logScale === true) }
      : { calibration: calibrations(values, target, task.classes) }),
    segments: takeRows({ rows: later.predictions.rows, columns: [...columns.values()] }, rows).columns.map(
      (column) => ({
        column: column.name,
        isNamed: others.named.includes(column.name),
        groups: segmentsOf(column, isDate(column.name), whole),
      }),
    ),
  };
}

/** Scores the model in a run's folder on a later file, and measures how far that file has drifted from the training rows. */
export async function evaluateFile(
  folder: string,
  path: string,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const model = await BlendModel.load(folder, options);
  try {
    const { manifest } = model;
    const oof = await readSavedOof(manifest, (await ArtifactFolder.open(folder)).path(artifactPaths.oof));
    const metric = anchorMetric(await loadSavedMetric(manifest.metric), oof.target);
    const findings: Finding[] = [];
    const others = await readOtherColumns(model, path, options);
    const later = await readLaterTable(model, path, {
      ...options,
      onFinding: (finding) => findings.push(finding),
    });
    const { rows } = later.predictions;
    const scoring = scoreRows(model, metric, later, others);
    const unlabelled = rows - scoring.labelledRows;
    if (unlabelled > 0 && unlabelled < rows)
      findings.push(plainNote(`${plural(unlabelled, "row")} without a label count only towards the drift.`));
    if (model.columnSummaries.size === 0) findings.push(plainNote(OLD_ARTIFACT));
    for (const finding of findings) options.onFinding?.(finding);

    const { score: claim } = (options.withoutImports && manifest.withoutImports) || manifest;
    const scores = {
      metric: metric.name,
      higherIsBetter: metric.higherIsBetter,
      ...scoring,
      claimed: claim.crossFitted,
      claimedStandardError: claim.standardError,
    };
    const drift = driftOf(later, oof);
    const { calibration, residuals, segments, ...headline } = scores;
    return {
      file: basename(path),
      rows,
      ...headline,
      outcome: outcomeOf(scores),
      verdict: verdictOf(scores, drift),
      calibration,
      givesRanks: model.blend.combiner.kind === "ranks" || undefined,
      residuals,
      segments,
      drift,
      findings: bySeverity(findings),
    };
  } finally {
    await model.dispose();
  }
}
