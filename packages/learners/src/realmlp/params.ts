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
    .enum([BUILT_IN, "openblas"])
    .default(BUILT_IN)
    .describe("The library that multiplies matrices in training"),
  ...settings.partial().shape,
});

export type RealMlpParams = z.output<typeof params>;
