export { compileRecipes, parseRecipes, type Recipe, recipeVersions } from "./recipes/registry.ts";
export { dateParts, wholeHour } from "./recipes/date-parts.ts";
export type { Step } from "./recipes/recipe.ts";
export { applyTransforms, fitTransforms, type FittedTransform } from "./transforms/fit.ts";
export {
  checkTransforms,
  findReferenceReader,
  headingsOf,
  parseTransforms,
  type Transform,
  transformVersions,
} from "./transforms/registry.ts";
export type { Versions } from "./versions.ts";
export { applyTextEncoder, type TextEncoder } from "./text/encoder.ts";
export { fitTextEncoder } from "./text/fit-encoder.ts";
export { innerFolds } from "./transforms/shared/inner-folds.ts";
export { parseMemberFeatures } from "./member-features.ts";
