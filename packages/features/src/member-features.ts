import { InputError } from "@foldfarm/core";
import { isRecipe, parseRecipes, type Recipe } from "./recipes/registry.ts";
import { parseTransforms, type Transform } from "./transforms/registry.ts";

/** Parses a member's `features`, which are its own recipes and then its transforms. `place` is where they stand. */
export function parseMemberFeatures(
  features: readonly Record<string, unknown>[],
  place: string,
): { recipes: Recipe[]; transforms: Transform[] } {
  const count = features.filter(isRecipe).length;
  const late = features.findIndex((item, index) => index >= count && isRecipe(item));
  if (late >= 0) {
    throw new InputError(
      `"${place}[${late}]" is a recipe, and comes after a transform. Recipes run first, so move it before them.`,
    );
  }
  return {
    recipes: parseRecipes(features.slice(0, count), place),
    transforms: parseTransforms(features.slice(count), place, count),
  };
}
