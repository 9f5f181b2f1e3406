import { z } from "zod";
import { name, seed } from "./common.ts";
import { duration } from "./duration.ts";

const value = z.union([z.string(), z.number(), z.boolean()]);
const when = z
  .record(name, z.union([value, z.array(value)]))
  .optional()
  .describe("Only in trials where these earlier parameters have one of these values.");

const range = z
  .strictObject({
    from: z.number(),
    to: z.number(),
    log: z.boolean().default(false).describe("Search the logarithm."),
    integer: z.boolean().default(false),
    steps: z.int().min(2).max(1000).default(3).describe("How many values a grid takes."),
    when,
  })
  .refine(({ from, to }) => from < to, { error: 'needs "from" below "to". Swap them.' })
  .refine(({ from, log }) => !log || from > 0, { error: 'needs "from" above zero with "log". Raise it.' });

const choice = z.strictObject({ choose: z.array(value).min(1).max(1000), when });

export const sweepSpace = z.record(name, z.union([range, choice]));
export type SweepSpace = z.output<typeof sweepSpace>;
export type SweepSpaceInput = z.input<typeof sweepSpace>;
export type Dimension = SweepSpace[string];

export const sweepSettings = z.strictObject({
  method: z.enum(["tpe", "random", "grid"]).default("tpe"),
  trials: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("By default 20, the whole grid, or as many as `budget` allows."),
  budget: duration
    .optional()
    .describe("End the sweep after this time, with the trials that have ended by then."),
  space: sweepSpace
    .optional()
    .describe(
      "The parameters to search. By default, the learner's own space without those that `params` sets.",
    ),
  batch: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe(
      "Trials under way at once. By default 4 for up to 40 trials, 16 for 160, 128 for 640, and so on.",
    ),
  prune: z.boolean().default(true).describe("Stop hopeless trials after their first folds."),
  sample: z
    .number()
    .gt(0)
    .lt(1)
    .optional()
    .describe("First try each trial on this share of one fold's training rows, and prune there too."),
  rank: z
    .enum(["loss", "blend"])
    .default("loss")
    .describe("Judge a trial by its own loss, or by what it adds to a blend with the trials before it."),
  seed: seed.default(0).describe("Seed of the proposals."),
});
export type SweepSettings = z.output<typeof sweepSettings>;
