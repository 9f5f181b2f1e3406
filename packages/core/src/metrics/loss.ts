import { z } from "zod";

export const lossSchema = z.union([
  z.enum(["absolute", "log"]),
  z.strictObject({ quantile: z.number().gt(0).lt(1) }),
]);

/**
 * What members should minimise to do well by a metric. With `absolute` they predict medians, and with
 * `quantile` that quantile. With `log` they predict true probabilities, so nothing may smooth the labels.
 */
export type Loss = z.infer<typeof lossSchema>;

/** The quantile of the target that minimises a loss, or undefined if the mean does. */
export function quantileOf(loss: Loss | undefined): number | undefined {
  if (typeof loss === "object") return loss.quantile;
  return loss === "absolute" ? 0.5 : undefined;
}

/** The loss of one predicted value. A quantile's is twice the pinball loss, so the median's is absolute error. */
export function lossOfError(error: number, loss: Loss | undefined): number {
  const quantile = quantileOf(loss);
  if (quantile === undefined) return error * error;
  return 2 * Math.abs(error) * (error > 0 ? 1 - quantile : quantile);
}
