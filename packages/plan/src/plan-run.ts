import { oneSidedMetric, resultFindings } from "@foldfarm/checks/results";
import { describeKind, findMetric, InputError, positiveClass } from "@foldfarm/core";
import { checkEnsembleSuits } from "@foldfarm/ensemble";
import { JobError, type RunResult, type RunSetup, type Summary } from "@foldfarm/formats";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import { blendCandidates, type Blended } from "./blend.ts";
import { withChosenFolds } from "./choose-folds.ts";
import { assembleFiles, exportFiles, holdoutScores, inspectBlend } from "./deliver.ts";
import { blendDeployable } from "./deployable.ts";
import type { Farm } from "./farm.ts";
import { fileName, uploadOf } from "./files.ts";
import { findingsOfMember } from "./member-findings.ts";
import { noteOptionalSteps } from "./optional-steps.ts";
import { trainWithinBudget } from "./portfolio/budget.ts";
import { trainQuickPortfolio } from "./portfolio/quick.ts";
import { Roster } from "./roster.ts";
import type { Scope } from "./scope.ts";
import { readStatedMembers } from "./stated-members.ts";
import { checkTables } from "./table-checks.ts";
import { prepareTables, rowsHash, type Tables, testUploads } from "./tables.ts";

export interface PlanResult extends Omit<RunResult, "summary"> {
  readonly summary: Omit<Summary, "run" | "notes" | "findings" | "cells" | "seconds">;
}

function describeTask({ train: { facts } }: Tables): string {
  const { task, rows, columns, metric } = facts;
  const kind = describeKind(task, (classes) => ` (${classes.length} classes)`);
  const positive = positiveClass(task);
  return (
    `The task is ${kind}, scored by ${metric.name}, with ${rows} rows and ${columns.length} features.` +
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

/** A member that fails only when it predicts is found out late, and the rest are then blended again. */
async function blendSurvivors(roster: Roster, scope: Scope): Promise<Blended> {
  const { deployable, exportMembers } = scope.setup.experiment;
  for (;;) {
    const { candidates, failures } = roster;
    if (candidates.length + failures.length === 0) {
      throw new InputError(
        "Every member is left out, so there is nothing to blend. Name the runs that you want with --runs, or leave fewer out.",
      );
    }
    if (candidates.length === 0) {
      const [{ name, kind, message, log }] = failures;
      throw new JobError({ kind, log, message: `Every member failed. "${name}": ${message}` });
    }
    const whole = await blendCandidates(candidates, scope);
    const blended = deployable ? await blendDeployable(whole, deployable, scope) : whole;
    const predicting = exportMembers ? candidates : blended.used.map(({ candidate }) => candidate);
    await Promise.all(
      predicting.map((candidate) =>
        Promise.all(scope.tables.unseen.map((_, unseen) => candidate.predict(unseen))).catch(
          (error: unknown) => roster.fail(candidate.name, error),
        ),
      ),
    );
    if (roster.candidates.length === candidates.length) return blended;
  }
}

function noteUnusedLatestRows({ used }: Blended, { tables, farm }: Scope): void {
  const isFoldMean = used.some(
    ({ candidate: { settings } }) => "learner" in settings && settings.refit === false,
  );
  if (tables.ties.times === undefined || !isFoldMean) return;
  farm.note(
    'With "refit: false", no model has trained on the latest span. Remove it if those rows matter most.',
  );
}

/** From uploaded files to the files of a run's folder. */
export async function planRun(given: RunSetup, farm: Farm): Promise<PlanResult> {
  const tests = await testUploads(given, farm);
  const { setup, entity } = await withChosenFolds(given, tests, farm);
  const { experiment } = setup;
  const tables = await prepareTables(setup, tests, farm);
  const scope = { setup, tables, farm, prefix: "" };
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
  const [check] = await Promise.all([checkTables(scope), training]);

  const blended = await blendSurvivors(roster, scope);
  noteOptionalSteps(blended.shard.facts, farm);
  noteUnusedLatestRows(blended, scope);
  const [{ insights, holdout }, files, exported, heldScores] = await Promise.all([
    inspectBlend(blended, scope),
    assembleFiles(blended, form, scope),
    experiment.exportMembers ? exportFiles(roster.candidates, scope) : {},
    holdoutScores(blended, scope),
  ]);

  const { blend, members, ...scores } = blended.shard.facts;
  for (const finding of oneSidedMetric(metric, { ...scores, task })) farm.report(finding);
  for (const finding of resultFindings({ ...scores, task, holdout, higherIsBetter: metric.higherIsBetter }))
    farm.report(finding);
  // One import, or one earlier run, can have given several members.
  const settings = new Map(
    roster.candidates.map((candidate) => [JSON.stringify(candidate.settings), candidate.settings]),
  );
  return {
    summary: {
      task,
      positive: positiveClass(task),
      metric: metric.name,
      higherIsBetter: metric.higherIsBetter,
      holdout,
      entity,
      combiner: scores.contest.find(({ chosen }) => chosen)?.combiner ?? blend.combiner.kind,
      decision: blend.decision,
      members: blended.candidates.map((candidate, index) => ({
        ...members[index],
        ...candidate.summary,
        holdout: heldScores[index],
        findings: findingsOfMember(candidate, check),
      })),
      failedMembers: roster.failures.map(({ name, message }) => ({ name, error: message })),
      sweeps: roster.sweeps.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      ...scores,
    },
    insights,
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
