import { gbdt } from "./gbdt/spec.ts";
import type { LearnerSpec } from "./learner.ts";
import { linear } from "./linear/spec.ts";

/** Listing a learner here offers it to users and enrols it in the contract suite. */
export const learners: readonly LearnerSpec[] = [gbdt, linear];

export function findLearner(name: string): LearnerSpec | undefined {
  return learners.find((learner) => learner.name === name);
}
