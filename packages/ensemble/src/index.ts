export { applyBlend, type Blend } from "./blend.ts";
export { type Decision, decide, needsReview, scorePredictions } from "./decision.ts";
export { type BlendInput, fitBlend } from "./fit-blend.ts";
export { checkEnsembleSuits } from "./goal.ts";
export { PredictionMean } from "./prediction-mean.ts";
export type { BlendResult, MemberResult } from "./result.ts";
