import { z } from "zod";
import { BUILT_IN } from "../learner.ts";
import { LARGE_TABLE_ROWS } from "./presets.ts";
import { settings } from "./settings.ts";

export const params = z.strictObject({
  recipe: z
    .enum(["auto", "full", "short"])
    .default("auto")
    .describe(
      `The preset for the parameters that you leave out. auto means short from ${LARGE_TABLE_ROWS} training rows, and full below that`,
    ),
  backend: z
    .enum(["int16", BUILT_IN, "openblas"])
    .default("int16")
    .describe(
      "How training multiplies matrices: rounded to 16-bit integers, as 32-bit floats (builtin), or as floats in OpenBLAS",
    ),
  ...settings.partial().shape,
});

export type RealMlpParams = z.output<typeof params>;
