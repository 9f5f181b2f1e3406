import { findMetric, InputError } from "@foldfarm/core";
import { formatOf } from "@foldfarm/data";
import { parseRecipes } from "@foldfarm/features";
import type { Submission } from "@foldfarm/formats";
import { pathsOf, testFiles, uploadOf } from "./files.ts";
import { resolveMembers } from "./members.ts";

const MOST_CELLS = 1_000_000;

/** Refuses all that can be refused without reading the data. */
export function checkSubmission(submission: Submission): void {
  const { experiment } = submission;
  for (const path of pathsOf(experiment)) {
    formatOf(path);
    uploadOf(submission, path);
  }
  testFiles(experiment);
  parseRecipes(experiment.features);
  // Which metric stands in for an unstated one changes only defaults, and those are always valid.
  const members = resolveMembers(submission, findMetric(experiment.metric ?? "accuracy"));
  const cells = members.reduce((sum, { seeds }) => sum + seeds.length, 0) * experiment.folds.count;
  if (cells > MOST_CELLS) {
    throw new InputError(`The experiment has ${cells} cells, and the limit is ${MOST_CELLS}. Use fewer seeds or members.`);
  }
}
