import { type Task, targetWidth } from "../task.ts";
import type { Loss } from "./loss.ts";
import type { RelativeTo } from "./metric.ts";

interface LossTraits {
  readonly loss?: Loss;
  readonly relativeTo?: RelativeTo;
  readonly logScale?: boolean;
}

/** The name of the loss that is averaged over rows to compare two members under this metric, as a sweep does. */
export function meanLossName(task: Task, { loss, relativeTo, logScale }: LossTraits): string {
  if (task.kind !== "regression") return "log loss";
  if (relativeTo) return relativeTo === "truth" ? "mean relative error" : "mean symmetric relative error";
  const error = logScale ? "log error" : "error";
  const name =
    typeof loss === "object"
      ? `twice the pinball loss at ${loss.quantile}`
      : `mean ${loss === "absolute" ? "absolute" : "squared"} ${error}`;
  return targetWidth(task) > 1 ? `${name}, standardised` : name;
}
