import { z } from "zod";
import { BUILT_IN } from "../learner.ts";
import { LARGE_TABLE_ROWS } from "./presets.ts";
import { settings } from "./settings.ts";

export const params = z.strictObject({
  recipe: z
    .enum(["auto", "full", "short"])
    .default("auto")
    .describe(`Settles the parameters left out. auto is short from ${LARGE_TABLE_ROWS} training rows`),
  backend: z.enum([BUILT_IN, "openblas"]).default(BUILT_IN).describe("What multiplies matrices in training"),
  ...settings.partial().shape,
});

export type RealMlpParams = z.output<typeof params>;
