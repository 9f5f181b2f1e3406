export { compileRecipes, parseRecipes, type Recipe } from "./recipes/registry.ts";
export { dateParts } from "./recipes/date-parts.ts";
export type { Step } from "./recipes/recipe.ts";
