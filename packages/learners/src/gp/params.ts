import { z } from "zod";

/** Mixing takes time in the square of the number of numeric columns, so a wider table goes without. */
export const MOST_MIXED = 64;

const spread = z.number().min(0).max(10);

export const params = z.strictObject({
  covariances: z
    .array(z.enum(["matern", "laplace"]))
    .min(1)
    .max(4)
    .default(["matern", "laplace"])
    .describe(
      "The covariances to add up, each with a metric of its own. `matern` is smooth, and `laplace` follows single columns as trees do",
    ),
  steps: z.int().min(0).max(10_000).default(70).describe("Steps of learning the metrics"),
  batchRows: z.int().min(16).max(2048).default(192).describe("The rows that one step looks at"),
  relevance: spread.default(0.8).describe("How far columns may differ in their weight in a metric"),
  warping: spread.default(0.6).describe("How far a metric may stretch some ranges of a column"),
  mixing: spread
    .default(0.07)
    .describe(`How far a \`matern\` metric may combine numeric columns, if there are at most ${MOST_MIXED}`),
  leastNoise: z
    .number()
    .min(1e-4)
    .max(1)
    .optional()
    .describe(
      "The least share of the target's variance that counts as noise. By default 0.0003, or 0.15 for classes",
    ),
  exactRows: z
    .int()
    .min(1)
    .max(16_000)
    .default(4000)
    .describe("With up to this many training rows, each prediction uses them all"),
  neighbours: z
    .int()
    .min(4)
    .max(1000)
    .default(64)
    .describe("With more rows, each prediction uses this many of the nearest"),
});

export type GpParams = z.output<typeof params>;
