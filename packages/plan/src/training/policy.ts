import type { LearnerMember } from "@foldfarm/core";
import { forecastTraining } from "@foldfarm/jobs";
import type { Member } from "../members.ts";
import type { Scope } from "../scope.ts";
import { tableSize } from "../tables.ts";

/** Whether a member is trained again on all rows. Forward folds need that, since no fold trains on the latest rows. */
export function refits({ refit }: LearnerMember, { tables }: Scope): boolean {
  return refit === undefined ? tables.ties.times !== undefined : refit !== false;
}

/**
 * Whether a stacked member's bases are trained again on inner folds. Forward folds need no inner ones, because a
 * base's OOF prediction for a row comes from a model that has seen only earlier rows.
 */
export function nestsStacks({ setup, tables }: Scope): boolean {
  return setup.experiment.folds.nested && tables.ties.times === undefined;
}

/** The learner's forecast of the seconds that one of a member's cells takes. */
export function forecastSeconds({ training }: Member, { tables }: Scope): number {
  return forecastTraining(training, tableSize(tables)).seconds;
}
