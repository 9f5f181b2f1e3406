import { InputError, type LearnerMember, listNames, outputCount, type RunMember } from "@foldfarm/core";
import { checkTransforms, findReferenceReader, headingsOf, parseMemberFeatures } from "@foldfarm/features";
import { BUILT_IN_ENGINE, JobError, stackColumnNames } from "@foldfarm/formats";
import type { FinishedMember } from "./finished-member.ts";
import { earlierScope, inHostsOrder, silenced } from "./earlier-run.ts";
import { importMembers } from "./import-members.ts";
import { scopeWithRecipes } from "./member-recipes.ts";
import { basesOf, type Member, Names, resolveMember, teachersOf } from "./members.ts";
import { Roster } from "./roster.ts";
import type { Scope } from "./scope.ts";
import { screenEarlier, isLeftOutWhole } from "./screening.ts";
import { aimOf } from "./training/stages.ts";
import { runSweep } from "./sweep/sweep.ts";
import type { TestUpload } from "./tables.ts";
import { forecastSeconds } from "./training/policy.ts";
import { Trainer } from "./training/trainer.ts";

interface TrainingOrder {
  /** Under a budget, members finish whole and the quickest first. Otherwise long cells start first. */
  readonly cheapestFirst?: boolean;
}

/** The members that an experiment names. Nothing trains until `train` is called. */
export interface StatedMembers {
  readonly names: Names;
  /** The name of each entry of the experiment's `members`. */
  readonly entries: ReadonlySet<string>;
  train(roster: Roster, options?: TrainingOrder): Promise<void>;
}

/** Starts one entry of the experiment's `members`. It gives a member only if the entry makes exactly one. */
type Start = (roster: Roster, place: number, options: TrainingOrder) => Promise<FinishedMember | undefined>;

function checkSuitsData({ name, spec, training, settings }: Member, { tables, farm }: Scope): void {
  const { task, columns, texts, metric } = tables.train.facts;
  const refuse = (problem: string): never => {
    throw new InputError(`The member ${JSON.stringify(name)} ${problem}`);
  };
  const { residual, classWeight } = settings;
  if (task.kind === "regression" && classWeight !== "none")
    refuse('has "classWeight", and this task is regression. Remove it.');
  if (task.kind !== "regression" && residual)
    refuse('has "residual", which is for regression. Use "stack" in its place.');
  if (typeof residual === "object" && residual.columns.length !== outputCount(task)) {
    refuse(
      `has ${residual.columns.length} residual columns for ${outputCount(task)} targets. Name one for each.`,
    );
  }
  if (task.kind !== "regression" && spec.joint)
    refuse(`has the learner "${spec.name}", which is for regression. Choose another.`);
  if (settings.series && !tables.series)
    refuse('has "series", and the rows were not found to form one. Describe it under "data.series".');
  if (spec.readsText === "only" && !texts)
    refuse(`has the learner "${spec.name}", which reads only text, and no column is text. Choose another.`);
  if (spec.readsText && settings.text === false)
    refuse(`has "text: false", and "${spec.name}" reads text itself. Remove it, or choose another learner.`);
  if (settings.text === false && columns.length + basesOf(settings).length === 0)
    refuse('has "text: false", and the table has no other column. Remove it.');
  if (settings.rescale && metric.needs !== "distribution")
    refuse(`has "rescale", and ${metric.name} does not score sigmas. Remove it, or use gaussian_ll.`);
  if (metric.needs === "distribution" && !training.sigma)
    farm.note(`"${name}" gives no sigma, so its own score is with the best constant one.`);
  aimOf(settings, task);
  const referenceReader = findReferenceReader(training.transforms);
  if (tables.reference?.weight && referenceReader) {
    refuse(
      `would train on the reference rows, whose own targets "${referenceReader}" would leak to it. Set "data.reference.weight" to 0.`,
    );
  }
  const options = training.transforms.map(
    (transform) => Object.values(transform)[0] as Record<string, unknown>,
  );
  if (settings.select && options.some(({ columns, by }) => columns ?? by))
    refuse(
      'has "select", which may leave out the columns that its "features" name. Remove "columns" and "by" from those features.',
    );
  if ((settings.select ?? basesOf(settings).at(0)) && referenceReader)
    refuse(
      `selects columns or builds on other members, and so has no reference rows for "${referenceReader}". Remove it.`,
    );
  const stacked = basesOf(settings).flatMap((base) =>
    stackColumnNames(base, task).map((column) => ({ name: column, kind: "numeric" as const })),
  );
  checkTransforms(
    training.transforms,
    [...headingsOf({ columns, texts }), ...stacked],
    task,
    tables.reference !== undefined,
  );
}

function learnerStart(
  name: string,
  settings: LearnerMember,
  index: number,
  outcomes: Map<string, Promise<FinishedMember | undefined>>,
  scope: Scope,
): Start {
  const resolve = (named: string, given: LearnerMember) =>
    resolveMember(named, given, `members[${index}]`, scope.setup.engines, scope.tables.train.facts.metric);
  const member = resolve(name, settings);
  checkSuitsData(member, scope);
  const { engine } = member.training;
  if (engine.name !== BUILT_IN_ENGINE.name)
    scope.farm.note(`"${name}" trains on ${engine.name} ${engine.version}.`);

  return async (roster, place, options) => {
    const finished = async (names: string[]) =>
      (await Promise.all(names.map((earlier) => outcomes.get(earlier)!))).filter(
        (each) => each !== undefined,
      );
    const [bases, teachers] = await Promise.all([basesOf(settings), teachersOf(settings)].map(finished));
    const wanted = [...basesOf(settings), ...teachersOf(settings)];
    if (bases.length + teachers.length < wanted.length) {
      const found = await Promise.all(wanted.map((earlier) => outcomes.get(earlier)!));
      const missing = [...new Set(wanted.filter((_, at) => !found[at]))];
      const failed = roster.failures.find((failure) =>
        missing.some((base) => scope.prefix + base === failure.name),
      );
      const message = failed
        ? `It builds on ${JSON.stringify(failed.name)}, which failed. ${failed.message}`
        : `It builds on ${listNames(missing)}, which did not finish, or is an import that holds several members. Name one finished member, and pick an import's with "columns".`;
      return roster.enrol(scope.prefix + name, [place, 0], () =>
        Promise.reject(new JobError({ kind: "input", message })),
      );
    }
    const seconds = forecastSeconds(member, scope) * member.seeds.length;
    // The rank stays below 1, so these cells train before those of all but the portfolio's first member.
    const rank = options.cheapestFirst ? seconds / (1 + seconds) : 0;
    const training = { rank, bases, teachers, predictsAtOnce: options.cheapestFirst };
    if (settings.sweep)
      return runSweep({ name, settings, spec: member.spec, resolve, place }, roster, scope, training);
    const trainer = new Trainer(member, scope, training);
    return roster.enrol(trainer.name, [place, 0], () => trainer.finish());
  };
}

/** Plans an earlier run's members again, to predict this run's test files. Their cells are stored, so none trains. */
async function earlierStart(settings: RunMember, tests: readonly TestUpload[], host: Scope): Promise<Start> {
  if (await isLeftOutWhole(settings, host)) return () => Promise.resolve(undefined);
  const scope = await earlierScope(settings.run, tests, host);
  const stated = await readStatedMembers(scope, tests);
  return async (roster, place) => {
    // Failures are reported only by this run's roster, so that each is told once and reaches the summary.
    const theirs = new Roster(silenced(host.farm));
    await stated.train(theirs);
    const { failures } = theirs;
    const members = await screenEarlier(theirs.finished, settings, scope, host);
    for (const [index, member] of members.entries()) {
      await roster.enrol(member.name, [place, index], () => inHostsOrder(member, scope, host));
    }
    for (const [index, { name, ...failure }] of failures.entries()) {
      await roster.enrol(name, [place, members.length + index], () => Promise.reject(new JobError(failure)));
    }
    return undefined;
  };
}

/** Reads the imports and checks every member against the data. */
export async function readStatedMembers(scope: Scope, tests: readonly TestUpload[]): Promise<StatedMembers> {
  const { members = [] } = scope.setup.experiment;
  const names = new Names(members);
  const named = members.map((settings) => ({ name: names.of(settings), settings }));
  const imports = named.flatMap(({ name, settings }) => ("import" in settings ? [{ name, settings }] : []));
  const imported = await importMembers(imports, names, scope);

  const outcomes = new Map<string, Promise<FinishedMember | undefined>>();
  const starts = await Promise.all(
    named.map(async ({ name, settings }, index): Promise<Start> => {
      if ("learner" in settings) {
        const { recipes } = parseMemberFeatures(settings.features, `members[${index}].features`);
        return learnerStart(
          name,
          settings,
          index,
          outcomes,
          await scopeWithRecipes(recipes, index, tests, scope),
        );
      }
      if ("run" in settings) return earlierStart(settings, tests, scope);
      const own = imported[imports.findIndex((each) => each.name === name)];
      return async (roster, place) => {
        await Promise.all(
          own.map((member, at) => roster.enrol(member.name, [place, at], () => Promise.resolve(member))),
        );
        return own.length === 1 ? own[0] : undefined;
      };
    }),
  );
  return {
    names,
    entries: new Set(named.map(({ name }) => name)),
    async train(roster, options = {}) {
      starts.forEach((start, place) => outcomes.set(named[place].name, start(roster, place, options)));
      await Promise.all(outcomes.values());
    },
  };
}
