import { z } from "zod";
import { seed } from "./common.ts";

export const foldSettings = z.strictObject({
  count: z.int().min(2).max(100).default(5).describe("Number of folds."),
  seed: seed.default(42).describe("Seed of the assignment of rows to folds."),
});
export type FoldSettings = z.output<typeof foldSettings>;
