import { align } from "./kinds/align.ts";
import { assemble } from "./kinds/assemble.ts";
import { scoreColumns } from "./kinds/score-columns.ts";
import { average } from "./kinds/average.ts";
import { blend } from "./kinds/blend.ts";
import { calibrate } from "./kinds/calibrate.ts";
import { checkTest, checkTraining } from "./kinds/check.ts";
import { chooseFolds } from "./kinds/choose-folds.ts";
import { compare, mix } from "./kinds/compare.ts";
import { compareRuns } from "./kinds/compare-runs.ts";
import { contrast } from "./kinds/contrast.ts";
import { embed, listTexts } from "./kinds/embed.ts";
import { encodeText } from "./kinds/encode-text.ts";
import { explain } from "./kinds/explain.ts";
import { evaluateRows } from "./kinds/evaluate-rows.ts";
import { explainRows } from "./kinds/explain-rows.ts";
import { exportMembers } from "./kinds/export.ts";
import { findSeries } from "./kinds/find-series.ts";
import { fit, innerFit } from "./kinds/fit.ts";
import { joinParts, readPart, splitFolder } from "./kinds/folder.ts";
import { form } from "./kinds/form.ts";
import { holdout } from "./kinds/holdout.ts";
import { importPredictions } from "./kinds/import.ts";
import { innerFolds } from "./kinds/inner-folds.ts";
import { inspect } from "./kinds/inspect.ts";
import { keepScored } from "./kinds/keep-scored.ts";
import { label } from "./kinds/label.ts";
import { predict } from "./kinds/predict.ts";
import { predictRows } from "./kinds/predict-rows.ts";
import { prepare } from "./kinds/prepare.ts";
import { preview } from "./kinds/preview.ts";
import { profile } from "./kinds/profile.ts";
import { reference } from "./kinds/reference.ts";
import { sampleFold } from "./kinds/sample-fold.ts";
import { stack } from "./kinds/stack.ts";
import { swap } from "./kinds/swap.ts";
import { time } from "./kinds/time.ts";

/** Every kind of job, in about the order in which a run asks for them. The keys are part of jobs' hashes. */
export const jobKinds = {
  splitFolder,
  readPart,
  joinParts,
  prepare,
  chooseFolds,
  innerFolds,
  findSeries,
  sampleFold,
  align,
  checkTraining,
  checkTest,
  reference,
  form,
  import: importPredictions,
  listTexts,
  embed,
  encodeText,
  stack,
  label,
  fit,
  innerFit,
  // Forward selection keeps this key so that its stored results are still found.
  audition: scoreColumns,
  predict,
  time,
  average,
  swap,
  compare,
  mix,
  preview,
  blend,
  calibrate,
  contrast,
  inspect,
  explain,
  holdout,
  assemble,
  keepScored,
  export: exportMembers,
  // These belong to no run.
  compareRuns,
  profile,
  predictRows,
  evaluateRows,
  explainRows,
};
