import { InputError, type LearnerMember, listNames, suggest } from "@foldfarm/core";
import { formatOf } from "@foldfarm/data";
import { parseRecipes } from "@foldfarm/features";
import type { Submission } from "@foldfarm/formats";
import { pathsOf, testFiles, uploadOf } from "./files.ts";
import { basesOf, Names, resolveMember } from "./members.ts";
import { metricFor } from "./plugins.ts";
import { checkPortfolio } from "./portfolio/portfolio.ts";
import { checkSweep } from "./sweep/space.ts";

const MOST_CELLS = 1_000_000;
/** The metric changes only defaults, and those are always valid. */
const ANY_METRIC = { name: "accuracy", logScale: false };

function checkBases(settings: LearnerMember, place: string, earlier: readonly string[]): void {
  const unknown = basesOf(settings).find((name) => !earlier.includes(name));
  if (unknown === undefined) return;
  const remedy = earlier.length > 0 ? suggest(unknown, earlier) : "Put that member first.";
  throw new InputError(
    `"${place}" builds on ${listNames([unknown])}, which is not an earlier member without a sweep. ${remedy}`,
  );
}

/** Refuses all that can be refused without reading the data. */
export function checkSubmission(submission: Submission): void {
  const { experiment, engines } = submission;
  const { members = [], folds } = experiment;
  const manifests = members.map((member) => ("import" in member ? member.manifest : undefined));
  for (const path of pathsOf(experiment)) {
    if (!manifests.includes(path)) formatOf(path);
    uploadOf(submission, path);
  }
  testFiles(experiment);
  parseRecipes(experiment.features);
  if (experiment.metric !== undefined) metricFor(experiment.metric, engines);
  checkPortfolio(submission);

  const names = new Names(members);
  const earlier: string[] = [];
  let cells = 0;
  members.forEach((settings, index) => {
    const [name, place] = [names.of(settings), `members[${index}]`];
    if ("import" in settings && folds.holdout !== undefined) {
      throw new InputError(
        `The import ${listNames([name])} has seen the rows that "folds.holdout" would seal. Remove one of them.`,
      );
    }
    if ("learner" in settings) {
      const resolve = (trial: LearnerMember) => resolveMember(name, trial, place, engines, ANY_METRIC);
      const { seeds, spec } = resolve(settings);
      if (settings.select?.metric !== undefined) metricFor(settings.select.metric, engines);
      checkBases(settings, place, earlier);
      cells +=
        seeds.length *
        folds.count *
        (folds.repeats ?? 1) *
        (settings.sweep ? checkSweep(settings, spec, place, resolve) : 1);
    }
    if (!("run" in settings || ("learner" in settings && settings.sweep))) earlier.push(name);
  });
  if (cells > MOST_CELLS) {
    throw new InputError(
      `The experiment has ${cells} cells, and the limit is ${MOST_CELLS}. Use fewer seeds, members or trials.`,
    );
  }
}
