import { InputError, matchName, parseSettings, suggest } from "@foldfarm/core";
import { checkSize } from "@foldfarm/data";
import { kindOf } from "../named-item.ts";
import { requireVersion, type Versions, versionsOf } from "../versions.ts";
import { cross } from "./cross.ts";
import { photometry } from "./photometry.ts";
import { within, type RecipeKind, type Step } from "./recipe.ts";
import { sky } from "./sky.ts";
import { sql } from "./sql.ts";

const recipeKinds: readonly RecipeKind[] = [photometry, sky, cross, sql];

/** A recipe as an experiment writes it, such as `{ sky: { ra, dec } }`, with its defaults filled in. */
export type Recipe = Readonly<Record<string, unknown>>;

export function isRecipe(item: Readonly<Record<string, unknown>>): boolean {
  return recipeKinds.some(({ name }) => Object.hasOwn(item, name));
}

export function parseRecipes(raw: readonly Record<string, unknown>[], place = "features"): Recipe[] {
  return raw.map((recipe, index) => {
    const { name, schema } = kindOf(recipe, recipeKinds, "recipe", `${place}[${index}]`);
    return { [name]: parseSettings(schema, recipe[name], `${place}[${index}].${name}`) };
  });
}

/** The current versions of these recipes, for the job that runs them and for the model that saves them. */
export function recipeVersions(recipes: readonly Recipe[]): Versions | undefined {
  return versionsOf(recipes.map((recipe) => kindOf(recipe, recipeKinds, "recipe", "features")));
}

function checkAndAddStep(step: Step, known: Set<string>, barred: ReadonlyMap<string, string>): void {
  for (const input of step.inputs) {
    const name = JSON.stringify(input);
    if (barred.has(input))
      throw new InputError(`${name} is ${barred.get(input)}, which no feature may use. Remove it.`);
    if (!known.has(input)) {
      const choices = [...known].filter((column) => !barred.has(column));
      throw new InputError(`there is no column ${name}. ${suggest(input, choices)}`);
    }
  }
  for (const output of step.outputs) {
    if (known.has(output))
      throw new InputError(`there is already a column ${JSON.stringify(output)}. Rename one.`);
    known.add(output);
  }
  checkSize("with it, the table", 0, known.size);
}

/**
 * Turns recipes into the steps that compute them, in order. `versions` comes from `recipeVersions`, or from a
 * saved model. `columns` names the table's own columns. `barred` maps each column that no recipe may read to
 * its role, such as "the target".
 */
export async function compileRecipes(
  recipes: readonly Recipe[],
  versions: Versions | undefined,
  columns: readonly string[],
  barred: ReadonlyMap<string, string> = new Map(),
): Promise<Step[]> {
  const known = new Set(columns);
  const steps: Step[] = [];
  for (const [index, recipe] of recipes.entries()) {
    const [name] = Object.keys(recipe);
    const version = versions?.[name] ?? 1;
    const kind = requireVersion(recipeKinds, name, version);
    const place = `Cannot make "features[${index}].${kind.name}":`;
    await within(place, async () => {
      for (const asked of await kind.compile(recipe[kind.name], [...known], version)) {
        const inputs = asked.inputs.map((input) =>
          known.has(input) ? input : (matchName(input, [...known]) ?? input),
        );
        const step = { ...asked, inputs };
        checkAndAddStep(step, known, barred);
        steps.push({
          ...step,
          compute: (table, allocate) => within(place, () => step.compute(table, allocate)),
        });
      }
    });
  }
  return steps;
}
