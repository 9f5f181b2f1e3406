import { z } from "zod";

export const params = z.strictObject({
  l2: z
    .number()
    .positive()
    .default(1)
    .describe("Penalty on the coefficients of standardised columns: ridge's alpha, or 1/C"),
});

export type LinearParams = z.output<typeof params>;
