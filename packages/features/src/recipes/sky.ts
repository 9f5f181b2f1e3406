import { columnName } from "@foldfarm/core";
import { z } from "zod";
import { numbersOf, type RecipeKind } from "./recipe.ts";

const RADIANS_A_DEGREE = Math.PI / 180;

const schema = z.strictObject({
  ra: columnName.describe("Right ascension or longitude, in degrees."),
  dec: columnName.describe("Declination or latitude, in degrees."),
  prefix: columnName.default("sky").describe("The prefix of the unit vector's columns."),
});

export const sky: RecipeKind<z.output<typeof schema>> = {
  name: "sky",
  version: 1,
  schema,
  compile: ({ ra, dec, prefix }) => [
    {
      inputs: [ra, dec],
      // The unit vector's z equals the sine of the declination, so it gets no column of its own.
      outputs: [`${ra}_sin`, `${ra}_cos`, `${dec}_sin`, `${dec}_cos`, `${prefix}_x`, `${prefix}_y`],
      compute(table, allocate) {
        const [ascension, declination] = numbersOf(table);
        const results = Array.from({ length: 6 }, allocate);
        const [raSin, raCos, decSin, decCos, x, y] = results;
        for (let row = 0; row < table.rows; row++) {
          raSin[row] = Math.sin(ascension[row] * RADIANS_A_DEGREE);
          raCos[row] = Math.cos(ascension[row] * RADIANS_A_DEGREE);
          decSin[row] = Math.sin(declination[row] * RADIANS_A_DEGREE);
          decCos[row] = Math.cos(declination[row] * RADIANS_A_DEGREE);
          x[row] = decCos[row] * raCos[row];
          y[row] = decCos[row] * raSin[row];
        }
        return results;
      },
    },
  ],
};
