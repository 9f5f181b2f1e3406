import { columnName, InputError } from "@foldfarm/core";
import { evaluateSql } from "@foldfarm/data";
import { z } from "zod";
import { within, type RecipeKind, type Step } from "./recipe.ts";
import { checkExpression } from "./sql-check.ts";

const LONGEST_EXPRESSION = 2_000;
const MOST_EXPRESSIONS = 200;

const schema = z
  .record(columnName, z.string().min(1).max(LONGEST_EXPRESSION).normalize())
  .refine(
    (features) => Object.keys(features).length <= MOST_EXPRESSIONS,
    `The limit is ${MOST_EXPRESSIONS} features`,
  );

/**
 * Adds a column for each named DuckDB expression. The columns are added in order of name and cannot use each
 * other, because the order of a mapping's keys is lost in some places where an experiment is stored or sent.
 */
export const sql: RecipeKind<z.output<typeof schema>> = {
  name: "sql",
  version: 1,
  schema,
  async compile(features, columns) {
    const steps: Step[] = [];
    for (const name of Object.keys(features).sort()) {
      const place = `in ${JSON.stringify(name)},`;
      const checked = await within(place, () => checkExpression(features[name], columns));
      const sibling = checked.inputs.find(
        (input) => !columns.includes(input) && Object.hasOwn(features, input),
      );
      if (sibling !== undefined) {
        throw new InputError(
          `${place} ${JSON.stringify(sibling)} is not made yet. Use it in a later "sql" recipe.`,
        );
      }
      steps.push({
        inputs: checked.inputs,
        outputs: [name],
        async compute(table) {
          const column = await within(place, () => evaluateSql(name, checked.sql, table));
          return [column.kind === "numeric" ? column.values : column];
        },
      });
    }
    return steps;
  },
};
