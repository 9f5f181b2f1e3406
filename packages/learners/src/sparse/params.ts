import { z } from "zod";

export const params = z.strictObject({
  rounds: z
    .int()
    .min(1)
    .max(7)
    .default(7)
    .describe("Most rounds. Each has about a third of the last one's L2 penalty, from 30 down to 0.03"),
});

export type SparseParams = z.output<typeof params>;
