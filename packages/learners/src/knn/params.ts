import { z } from "zod";

export const params = z.strictObject({
  neighbours: z.int().min(1).max(1000).default(15).describe("How many training rows vote"),
  weighting: z
    .enum(["distance", "uniform"])
    .default("distance")
    .describe("Whether votes are weighted by 1 / distance, or equally"),
  candidates: z
    .int()
    .min(1000)
    .default(8192)
    .describe("Training rows searched for each prediction. With no more rows than this, the search is exact"),
});

export type KnnParams = z.output<typeof params>;
