export { applyBlend, type Blend } from "./blend.ts";
export { type Decision, decide, needsReview, scorePredictions } from "./decision.ts";
export { fitBlend, fitBlendWithOof } from "./fit-blend.ts";
export { checkEnsembleSuits } from "./goal.ts";
export { PredictionMean } from "./prediction-mean.ts";
export { type BlendInput, chooseBlend } from "./procedure.ts";
export type { BlendResult, MemberResult } from "./result.ts";
