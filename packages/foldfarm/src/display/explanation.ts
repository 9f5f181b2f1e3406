import { formatAlike, formatNumber, plural } from "@foldfarm/core/format";
import type { Dependence, Explanation } from "@foldfarm/formats";
import { formatScore, formatTable, plain } from "./text.ts";

const MOST_COLUMNS = 30;

/** Where a column gives its lowest and its highest mean prediction, as in "0.08 at 25 to 0.55 at 56". */
function describeEffect({ points }: Dependence): string {
  const sorted = points.toSorted((a, b) => a.predictions[0] - b.predictions[0]);
  return [sorted[0], sorted[sorted.length - 1]]
    .map(({ value, predictions }) => {
      const shown = typeof value === "number" ? formatNumber(value) : (value ?? "(missing)");
      return `${formatNumber(predictions[0])} at ${shown}`;
    })
    .join(" to ");
}

export function formatExplanation(explanation: Explanation): string {
  const { rows, metric, score, importance, dependence, predicts, outputs } = explanation;
  const format = formatAlike(importance.map((column) => column.importance));
  const lines = importance.slice(0, MOST_COLUMNS).map(({ name, importance: value, standardError }) => {
    const effect = dependence.find((each) => each.name === name);
    const by = effect?.aggregate === undefined ? "" : `, by ${effect.aggregate}`;
    return [name, format(value), format(standardError), effect ? describeEffect(effect) + by : ""];
  });
  const predicted = plain(`${predicts === "values" ? "predicted" : "probability of"} ${outputs[0]}`);
  const hidden = importance.length - lines.length;
  return [
    formatTable(["column", "importance", "±", predicted], lines, ["importance", "±"]),
    ...(hidden > 0 ? [`And ${plural(hidden, "more column")}, which --json lists.`] : []),
    "",
    metric === undefined
      ? `Importance is how far the predictions for ${plural(rows, "row")} move when the column is shuffled. The rows have no labels.`
      : `Importance is how much worse ${metric} gets when the column is shuffled. It is ${formatScore(score)} on ${plural(rows, "row")}.`,
  ].join("\n");
}
