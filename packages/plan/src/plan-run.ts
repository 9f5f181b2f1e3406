import { oneSidedMetric, resultFindings } from "@foldfarm/checks/results";
import { describeKind, fileName, findMetric, InputError, positiveClass } from "@foldfarm/core";
import { checkEnsembleSuits } from "@foldfarm/ensemble";
import { JobError, type RunResult, type RunSetup, type Summary } from "@foldfarm/formats";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import { blendMembers, type Blended } from "./blend.ts";
import { withChosenFolds } from "./choose-folds.ts";
import { assembleFiles, exportFiles, holdoutScores, inspectBlend } from "./deliver.ts";
import { blendDeployable } from "./deployable.ts";
import { withEmbeddings } from "./embeddings.ts";
import { explainBlend } from "./explanation.ts";
import type { Farm } from "./farm.ts";
import { tryFeatureIdeas } from "./feature-ideas.ts";
import { uploadOf } from "./files.ts";
import { withLiveScores } from "./live-scores.ts";
import { calibrateIntervals } from "./intervals.ts";
import { findingsOfMember } from "./member-findings.ts";
import { noteOptionalSteps } from "./optional-steps.ts";
import { trainWithinBudget } from "./portfolio/budget.ts";
import { trainQuickPortfolio } from "./portfolio/quick.ts";
import { Roster } from "./roster.ts";
import type { Scope } from "./scope.ts";
import { readStatedMembers } from "./stated-members.ts";
import { checkTables } from "./table-checks.ts";
import { prepareTables, rowsHash, type Tables, testUploads } from "./tables.ts";
import { countingJobs } from "./workload.ts";

export interface PlanResult extends Omit<RunResult, "summary"> {
  readonly summary: Omit<Summary, "run" | "notes" | "findings" | "cells" | "seconds">;
}

function describeTask({ train: { facts } }: Tables): string {
  const { task, rows, columns, texts = [], metric } = facts;
  const features = new Set([...columns, ...texts].map(({ name }) => name)).size;
  const kind = describeKind(task, (classes) => ` (${classes.length} classes)`);
  const positive = positiveClass(task);
  return (
    `The task is ${kind}, scored by ${metric.name}, with ${rows} rows and ${features} features.` +
    (positive === undefined
      ? ""
      : ` The positive class is ${JSON.stringify(positive)}; --positive changes it.`)
  );
}

function submissionForm({ setup, tables, farm }: Scope): Promise<ShardOf<"form">> {
  const sample = setup.experiment.data.sampleSubmission;
  const inputs = {
    file: sample && uploadOf(setup, sample),
    layout: tables.train.blobs.layout,
    tests: tables.tests.map(({ ids }) => ids),
  };
  return farm.need(
    createJob("form", { file: sample && fileName(sample), metric: tables.train.facts.metric }, inputs),
  );
}

/** Blends the members and predicts with them. If one fails to predict, it is removed and the rest are blended again. */
async function blendSurvivors(roster: Roster, scope: Scope): Promise<Blended> {
  const { deployable, exportMembers } = scope.setup.experiment;
  for (;;) {
    const { finished: members, failures } = roster;
    if (members.length + failures.length === 0) {
      throw new InputError(
        "Every member is left out, so there is nothing to blend. Name the runs that you want with --runs, or leave fewer out.",
      );
    }
    if (members.length === 0) {
      const [{ name, kind, message, log }] = failures;
      throw new JobError({ kind, log, message: `Every member failed. "${name}": ${message}` });
    }
    const whole = await blendMembers(members, scope);
    const blended = deployable ? await blendDeployable(whole, deployable, scope) : whole;
    const predicting = exportMembers ? members : blended.used.map(({ member }) => member);
    await Promise.all(
      predicting.map((member) =>
        Promise.all(scope.tables.unseen.map((_, unseen) => member.predict(unseen))).catch((error: unknown) =>
          roster.fail(member.name, error),
        ),
      ),
    );
    if (roster.finished.length === members.length) return blended;
  }
}

function noteUnusedLatestRows({ used }: Blended, { tables, farm }: Scope): void {
  const isFoldMean = used.some(
    ({ member: { settings } }) => "learner" in settings && settings.refit === false,
  );
  if (tables.ties.times === undefined || !isFoldMean) return;
  farm.note(
    'With "refit: false", no model has trained on the latest span. Remove it if those rows matter most.',
  );
}

/** Plans a whole run: it reads the uploaded files, trains and blends members, and makes the files of the run's folder. */
export async function planRun(given: RunSetup, farm: Farm): Promise<PlanResult> {
  const tests = await testUploads(given, farm);
  const { setup, entity } = await withChosenFolds(given, tests, farm);
  const { experiment } = setup;
  const tables = await withEmbeddings(await prepareTables(setup, tests, farm), setup, farm);
  const scope = { setup, tables, farm: countingJobs(farm), prefix: "" };
  const { task, metric } = tables.train.facts;
  if (!metric.plugin) checkEnsembleSuits(experiment.ensemble, findMetric(metric.name), task);
  farm.note(describeTask(tables));
  const [form, stated] = await Promise.all([submissionForm(scope), readStatedMembers(scope, tests)]);
  for (const finding of form.facts.findings) farm.report(finding);

  const roster = new Roster(farm);
  const training =
    experiment.budget === undefined
      ? Promise.all([stated.train(roster), trainQuickPortfolio(stated.names, roster, scope)])
      : trainWithinBudget(stated, roster, scope);
  const [check] = await Promise.all([checkTables(scope), withLiveScores<unknown>(training, roster, scope)]);

  const blended = await blendSurvivors(roster, scope);
  noteOptionalSteps(blended.shard.facts, farm);
  noteUnusedLatestRows(blended, scope);
  const calibrated = calibrateIntervals(blended, scope);
  const [
    { insights, holdout, seedNoise },
    { facts: shown },
    files,
    exported,
    heldScores,
    ideas,
    explanation,
  ] = await Promise.all([
    inspectBlend(blended, scope),
    calibrated,
    calibrated.then(({ blobs }) => assembleFiles(blended, form, blobs.calibration, scope)),
    experiment.exportMembers ? exportFiles(roster.finished, scope) : {},
    holdoutScores(blended, scope),
    tryFeatureIdeas(roster.finished, stated.entries, scope),
    explainBlend(blended, scope),
  ]);

  const { blend, members: results, ...scores } = blended.shard.facts;
  for (const finding of oneSidedMetric(metric, { ...scores, task })) farm.report(finding);
  for (const finding of resultFindings({ ...scores, task, holdout, higherIsBetter: metric.higherIsBetter }))
    farm.report(finding);
  // One import, or one earlier run, can have given several members.
  const settings = new Map(
    roster.finished.map((member) => [JSON.stringify(member.settings), member.settings]),
  );
  return {
    summary: {
      task,
      positive: positiveClass(task),
      metric: metric.name,
      higherIsBetter: metric.higherIsBetter,
      holdout,
      entity,
      ideas,
      seedNoise,
      budget: experiment.budget,
      engines: [metric.plugin, tables.embeddings?.engine].filter((engine) => engine !== undefined),
      combiner: scores.contest.find(({ chosen }) => chosen)?.combiner ?? blend.combiner.kind,
      decision: blend.decision,
      members: blended.members.map((member, index) => ({
        ...results[index],
        ...member.summary,
        holdout: heldScores[index],
        findings: findingsOfMember(member, check),
      })),
      failedMembers: roster.failures.map(({ name, message }) => ({ name, error: message })),
      sweeps: roster.sweeps.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      ...scores,
    },
    insights: { ...insights, intervals: shown.intervals, explanation },
    files: { ...files, ...exported },
    lock: {
      ...experiment,
      metric: metric.name,
      members: [...settings.values()],
      budget: undefined,
      portfolio: undefined,
    },
    uploads: setup.uploads,
    rowsHash: rowsHash(tables),
  };
}
