import {
  DEFAULT_FOLDS,
  InputError,
  type LearnerMember,
  listNames,
  type MemberSettings,
  suggest,
} from "@foldfarm/core";
import { formatOf } from "@foldfarm/data";
import { parseRecipes } from "@foldfarm/features";
import type { RunSetup } from "@foldfarm/formats";
import { embeddingEngineOf } from "./embeddings.ts";
import { pathsOf, testFiles, uploadOf } from "./files.ts";
import { basesOf, Names, resolveMember, teachersOf } from "./members.ts";
import { metricFor } from "./plugins.ts";
import { checkPortfolio } from "./portfolio/portfolio-member.ts";
import { checkSweep } from "./sweep/space.ts";

const MOST_CELLS = 1_000_000;
/** Any metric will do for checking parameters: it changes only their defaults, which are always valid. */
const ANY_METRIC = { name: "accuracy", logScale: false };

/**
 * Whether a member trains on the table alone, as pseudo-labelling requires. A stacked member's predictions draw on
 * every fold's models, and the labelled test rows would have no OOF predictions for it to stack.
 */
const standsAlone = (member: MemberSettings): boolean => "learner" in member && basesOf(member).length === 0;

function checkStages(
  settings: LearnerMember,
  place: string,
  earlier: ReadonlyMap<string, MemberSettings>,
  tests: number,
): void {
  if (settings.rescale && settings.residual)
    throw new InputError(`"${place}" cannot have both "rescale" and "residual". Make them two members.`);
  if (!settings.pseudoLabel) return;
  if (tests === 0) throw new InputError(`"${place}.pseudoLabel" needs rows to label. Give a test file.`);
  if ([settings, ...teachersOf(settings).map((name) => earlier.get(name)!)].every(standsAlone)) return;
  throw new InputError(
    `"${place}.pseudoLabel" needs labels from each fold's own models, so neither that member nor those in "from" can be imported or build on other members. Choose members that train on the table alone.`,
  );
}

function checkBases(
  settings: LearnerMember,
  place: string,
  earlier: ReadonlyMap<string, MemberSettings>,
): void {
  const unknown = [...basesOf(settings), ...teachersOf(settings)].find((name) => !earlier.has(name));
  if (unknown === undefined) return;
  const remedy = earlier.size > 0 ? suggest(unknown, [...earlier.keys()]) : "Put that member first.";
  throw new InputError(
    `"${place}" builds on ${listNames([unknown])}, which is not an earlier member without a sweep. ${remedy}`,
  );
}

/** Throws for every fault in the setup that can be found without reading the data. */
export function checkSetup(setup: RunSetup): void {
  const { experiment, engines } = setup;
  const { members = [], folds } = experiment;
  const manifests = members.map((member) => ("import" in member ? member.manifest : undefined));
  for (const path of pathsOf(experiment)) {
    if (!manifests.includes(path)) formatOf(path);
    uploadOf(setup, path);
  }
  if (experiment.data.moment !== undefined && !experiment.data.tables?.length) {
    throw new InputError(
      '"data.moment" says which related rows count, but "data.tables" names none. Add one, or remove it.',
    );
  }
  const tests = testFiles(experiment);
  parseRecipes(experiment.features);
  if (experiment.metric !== undefined) metricFor(experiment.metric, engines);
  checkPortfolio(setup);
  embeddingEngineOf(setup);

  const names = new Names(members);
  const earlier = new Map<string, MemberSettings>();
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
      checkStages(settings, place, earlier, tests.length);
      cells +=
        seeds.length *
        (folds.count ?? DEFAULT_FOLDS) *
        (folds.repeats ?? 1) *
        (settings.sweep ? checkSweep(settings, spec, place, resolve) : 1);
    }
    if (!("run" in settings || ("learner" in settings && settings.sweep))) earlier.set(name, settings);
  });
  if (cells > MOST_CELLS) {
    throw new InputError(
      `The experiment has ${cells} cells, and the limit is ${MOST_CELLS}. Use fewer seeds, members or trials.`,
    );
  }
}
