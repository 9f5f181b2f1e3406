import { InputError, type LearnerMember, listNames, outputNames, type Task } from "@foldfarm/core";
import { type Hash, sigmasOf, stackColumnNames, type Training } from "@foldfarm/formats";
import { createJob, type Reference } from "@foldfarm/jobs";
import type { FinishedMember } from "../finished-member.ts";
import type { Scope } from "../scope.ts";

function groupOfEach(groups: readonly (readonly string[])[], targets: readonly string[]): number[] {
  const groupOf = targets.map((target) => groups.findIndex((group) => group.includes(target)));
  if (!groupOf.includes(-1) && groups.flat().length === targets.length) return groupOf;
  throw new InputError(
    `"rescale.groups" must name each of the targets ${listNames(targets)} once, and nothing else. Correct it.`,
  );
}

/** The training settings of a member that learns a correction to other predictions, and not the target itself. */
export function aimOf(
  { residual, rescale }: LearnerMember,
  task: Task,
): Pick<Training, "baseColumns" | "relative" | "rescale"> {
  if (typeof residual === "string") return { baseColumns: stackColumnNames(residual, task) };
  if (!rescale) return { baseColumns: residual?.columns, relative: residual?.relative };
  const targets = outputNames(task);
  return {
    baseColumns: stackColumnNames(rescale.member, task),
    rescale: {
      columns: stackColumnNames(sigmasOf(rescale.member), task),
      groupOf: groupOfEach(rescale.groups ?? [targets], targets),
    },
  };
}

/**
 * The test rows, with pseudo-labels for one fold. The labels are the plain mean of the teachers' models of this fold,
 * because other folds' models, and any fitted blend, have seen this fold's validation rows.
 */
export async function pseudoRows(
  { name, pseudoLabel }: LearnerMember,
  teachers: readonly FinishedMember[],
  fold: Hash | undefined,
  { tables, farm, prefix, ownTests = [...tables.tests.keys()] }: Scope,
): Promise<Reference | undefined> {
  if (!pseudoLabel) return undefined;
  const { confidence, weight } = pseudoLabel;
  const tests = await Promise.all(
    ownTests.map(async (test) => ({
      table: tables.unseen[test].table,
      predictions: await Promise.all(teachers.map((teacher) => teacher.predict(test, fold))),
    })),
  );
  // One teacher's predictions are not averaged, so the scale of the mean does not matter.
  const logScale = (tables.train.facts.metric.logScale && teachers.length > 1) || undefined;
  const job = createJob("label", { confidence, logScale }, { layout: tables.train.blobs.layout, tests });
  const { blobs, facts } = await farm.need(job, { place: { member: prefix + name! } });
  if (facts.rows > 0) return { ...blobs, weight };
  farm.note(
    `In some folds of "${name}", no test row reaches the confidence of ${confidence} that a pseudo-label needs.`,
  );
  return undefined;
}
