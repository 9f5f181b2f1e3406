export { compileRecipes, parseRecipes, type Recipe, recipeVersions } from "./recipes/registry.ts";
export { dateParts, wholeHour } from "./recipes/date-parts.ts";
export type { Step } from "./recipes/recipe.ts";
export { applyTransforms, fitTransforms, type FittedTransform } from "./transforms/fit.ts";
export {
  checkTransforms,
  findReferenceReader,
  parseTransforms,
  type Transform,
  transformVersions,
} from "./transforms/registry.ts";
export type { Versions } from "./versions.ts";
