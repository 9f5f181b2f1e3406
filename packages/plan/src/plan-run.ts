import { type Experiment, findMetric, InputError } from "@foldfarm/core";
import { checkEnsembleSuits } from "@foldfarm/ensemble";
import { BUILT_IN_ENGINE, JobError, type Submission } from "@foldfarm/formats";
import { blendMembers, type Blended } from "./blend-members.ts";
import type { Farm } from "./farm.ts";
import { type Member, resolveMembers, settingsOf } from "./members.ts";
import { prepareTables, type Tables } from "./tables.ts";
import { type TrainedMember, trainMember } from "./train-member.ts";

export interface PlanResult extends Blended {
  readonly summary: Blended["summary"] & { readonly failedMembers: { name: string; error: string }[] };
  readonly lock: Experiment;
}

function describeTask({ train: { facts } }: Tables): string {
  const { task, rows, columns, metric } = facts;
  const kind = task.kind === "regression" ? "regression" : `${task.kind} (${task.classes.length} classes)`;
  return `The task is ${kind}, scored by ${metric}, with ${rows} rows and ${columns} features.`;
}

async function attempt(member: Member, tables: Tables, farm: Farm): Promise<TrainedMember | JobError> {
  const { engine } = member.training;
  if (engine.name !== BUILT_IN_ENGINE.name) farm.note(`"${member.name}" trains on ${engine.name} ${engine.version}.`);
  try {
    return await trainMember(member, tables, farm);
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    farm.abandon(member.name);
    farm.note(`"${member.name}" failed and is left out of the blend. ${error.message}`);
    return error;
  }
}

/** From uploaded files to the files of a run's folder. */
export async function planRun(submission: Submission, farm: Farm): Promise<PlanResult> {
  const { experiment } = submission;
  const tables = await prepareTables(submission, farm);
  const { task } = tables.train.facts;
  const metric = findMetric(tables.train.facts.metric);
  checkEnsembleSuits(experiment.ensemble, metric, task);
  farm.note(describeTask(tables));

  const members = resolveMembers(submission, metric);
  if (task.kind === "regression" && members.some(({ training }) => training.classWeight !== "none")) {
    throw new InputError('"classWeight" needs classes, and this task is regression. Remove it.');
  }
  const outcomes = await Promise.all(members.map((member) => attempt(member, tables, farm)));
  const trained = outcomes.filter((outcome): outcome is TrainedMember => !(outcome instanceof JobError));
  const failures = outcomes.flatMap((outcome, index) =>
    outcome instanceof JobError ? [{ name: members[index].name, ...outcome.failure }] : [],
  );
  if (trained.length === 0) {
    const [{ name, kind, message, log }] = failures;
    throw new JobError({ kind, log, message: `Every member failed. "${name}": ${message}` });
  }

  const { summary, files } = await blendMembers(trained, tables, experiment.ensemble, farm);
  return {
    summary: { ...summary, failedMembers: failures.map(({ name, message }) => ({ name, error: message })) },
    files,
    lock: { ...experiment, metric: metric.name, members: trained.map(({ member }) => settingsOf(member)) },
  };
}
