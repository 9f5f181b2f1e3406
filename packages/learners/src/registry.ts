import type { LearnerSpec } from "./learner.ts";

/** Listing a learner here offers it to users and enrols it in the contract suite. */
export const learners: readonly LearnerSpec[] = [];
