import { DEFAULT_FOLDS, type FoldSettings, statesKindOfFolds } from "@foldfarm/core";
import { formatScore } from "@foldfarm/core/format";
import type { EntityScores, FoldChoice, RunSetup } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { silenced } from "./earlier-run.ts";
import type { Farm } from "./farm.ts";
import { foldCountFor } from "./portfolio/fold-count.ts";
import { foldsForSeries } from "./series.ts";
import { tableFile } from "./table-file.ts";
import { prepareTables, type TestUpload, trainsNothing } from "./tables.ts";

function isOpen(folds: FoldSettings, hasTest: boolean): boolean {
  const { time, horizon, group, newGroups } = folds;
  if (time === undefined) return !statesKindOfFolds(folds);
  return (horizon === undefined && hasTest) || (group !== undefined && newGroups === undefined);
}

function withFolds(setup: RunSetup, folds: FoldSettings): RunSetup {
  return { ...setup, experiment: { ...setup.experiment, folds } };
}

/** The tables are prepared with shuffled folds. Those are the usual choice, and the run then reuses this work. */
async function askForChoice(
  setup: RunSetup,
  stated: FoldSettings & { count: number },
  uploads: readonly TestUpload[],
  farm: Farm,
): Promise<FoldChoice & { moment?: string | false }> {
  const { data } = setup.experiment;
  const { count, seed, stratify, repeats, holdout, nested, group } = stated;
  // A test file need not have the group column, so it must not be read as a feature.
  const drop = group === undefined ? data.drop : [...(data.drop ?? []), group];
  const folds = { count, seed, stratify, repeats, holdout, nested, shuffle: true };
  const shuffled = {
    ...setup,
    experiment: {
      ...setup.experiment,
      data: { ...data, drop, reference: undefined, series: undefined },
      folds,
    },
  };
  const quiet = silenced(farm);
  const { train, tests } = await prepareTables(shuffled, uploads, quiet, stated.time);
  const { file, blob } = await tableFile(setup, data.train, quiet);
  const { table, target, ids, layout, spare } = train.blobs;
  const { name, plugin } = train.facts.metric;
  const job = createJob(
    "chooseFolds",
    { stated, metric: { name, plugin }, file, testFiles: uploads.map((test) => test.file) },
    {
      table,
      target,
      ids,
      layout,
      spare,
      file: blob,
      tests: tests.map((test) => test.table),
      testFiles: uploads.map((test) => test.blob),
    },
  );
  return { ...(await farm.need(job)).facts, moment: train.facts.moment };
}

/** A run that only blends existing predictions uses the folds that made them, where those are known. */
function foldsOfEarlierRun({ experiment, earlier = {} }: RunSetup): Partial<FoldSettings> {
  const first = experiment.members?.find((member) => "run" in member);
  const folds = first && earlier[first.run].experiment.folds;
  return folds && folds.file === undefined && !folds.shuffle ? folds : { shuffle: true };
}

function reportChoice({ reason, entity }: FoldChoice, farm: Farm): void {
  if (reason) farm.report({ code: "chosen-folds", severity: "note", title: "", text: reason });
  if (!entity) return;
  const column = JSON.stringify(entity.column);
  farm.report({
    code: "new-entities",
    severity: "warning",
    title: `The score is for known values of ${column}.`,
    text:
      `A quick model's ${entity.metric} is ${formatScore(entity.known)} on rows of known ones, and ${formatScore(entity.new)} ` +
      `on rows of new ones. If the rows to predict will have new ones, give --group ${column}.`,
    columns: [entity.column],
  });
}

/** Settles every fold setting that the user left open, so that the lock file gives the same folds with any test file. */
export async function withChosenFolds(
  setup: RunSetup,
  uploads: readonly TestUpload[],
  farm: Farm,
): Promise<{ setup: RunSetup; entity?: EntityScores }> {
  const { count = DEFAULT_FOLDS } = setup.experiment.folds;
  const stated = { ...foldsForSeries(setup.experiment), count };
  let choice: Awaited<ReturnType<typeof askForChoice>> = { settings: {}, reason: "" };
  if (trainsNothing(setup) && !statesKindOfFolds(stated))
    choice = { ...choice, settings: foldsOfEarlierRun(setup) };
  else if (isOpen(stated, uploads.length > 0))
    choice = await askForChoice(withFolds(setup, stated), stated, trainsNothing(setup) ? [] : uploads, farm);
  reportChoice(choice, farm);
  const folds = { ...stated, ...choice.settings };
  if (setup.experiment.folds.count === undefined && !trainsNothing(setup))
    folds.count = await foldCountFor(withFolds(setup, folds), uploads, farm);
  if (folds.time === undefined) return { setup: withFolds(setup, folds), entity: choice.entity };
  if (stated.time === undefined && ((stated.repeats ?? 1) > 1 || stated.stratify)) {
    farm.note(
      'Forward folds are neither repeated nor stratified, so "folds.repeats" and "folds.stratify" are not used.',
    );
  }
  const newGroups = folds.group === undefined ? folds.newGroups : (folds.newGroups ?? 1);
  // Folds can go forward in a date that is not the moment of prediction, such as the day that a customer signed up.
  const { data } = setup.experiment;
  const moment = data.moment ?? (stated.time === undefined ? choice.moment : undefined);
  return {
    setup: withFolds(
      { ...setup, experiment: { ...setup.experiment, data: { ...data, moment } } },
      {
        ...folds,
        horizon: folds.horizon ?? "even",
        newGroups,
        repeats: undefined,
        stratify: undefined,
      },
    ),
  };
}
