import { formatCompact, formatNumber, formatShare } from "@foldfarm/core/format";
import type { Dependence, Explanation } from "@foldfarm/formats";
import { card } from "../parts/cards.ts";
import { levelsPlot } from "../plots/levels.ts";
import { linePlot, PERCENT } from "../plots/lines.ts";

type Point = Dependence["points"][number];

/** All the plots share one axis of predictions, so that a weak effect looks weak. */
function predictionAxis({ predicts, outputs, dependence }: Explanation) {
  const all = dependence.flatMap(({ points }) => points.flatMap(({ predictions }) => predictions));
  const domain = [Math.min(...all), Math.max(...all)];
  const subject = outputs.length === 1 ? outputs[0] : undefined;
  return predicts === "values"
    ? { domain, label: `Predicted ${subject ?? "value"}`, tickFormat: formatCompact }
    : { domain, label: subject === undefined ? "Probability" : `Probability of ${subject}`, ...PERCENT };
}

function curveOf(
  explanation: Explanation,
  { name, aggregate, kind }: Dependence,
  points: readonly Point[],
): HTMLElement {
  const largest = Math.max(...points.map(({ share }) => share));
  const series = explanation.outputs.map((output, at) => ({
    name: output,
    points: points.map(({ value, share, predictions }) => ({
      x: typeof value === "string" ? Date.parse(value) : value!,
      y: predictions[at],
      size: share / largest / 4,
    })),
  }));
  const x = kind === "date" ? ({ type: "utc" } as const) : { tickFormat: formatCompact };
  return linePlot(series, {
    x: { label: aggregate ?? name, ...x },
    y: predictionAxis(explanation),
    height: 220,
  });
}

/** How the mean prediction changes with one column. */
export function dependenceCard(explanation: Explanation, dependence: Dependence): HTMLElement {
  const { name, aggregate, kind, points } = dependence;
  const shownBy = aggregate === undefined ? "" : `Shown by ${aggregate}. `;
  if (kind === "category") {
    const levels = points.map(({ value, predictions, share }) => ({
      name: String(value ?? "(missing)"),
      values: predictions,
      size: share,
    }));
    return card(
      { title: name, caption: shownBy },
      levelsPlot(explanation.outputs, levels, predictionAxis(explanation)),
    );
  }
  const missing = points.find(({ value }) => value === null);
  const format = explanation.predicts === "values" ? formatNumber : formatShare;
  const whenMissing =
    missing &&
    `Missing in ${formatShare(missing.share)} of the rows, which gives ${missing.predictions.map(format).join(", ")}.`;
  const present = points.filter((point) => point !== missing);
  return card(
    { title: name, caption: shownBy + (whenMissing ?? "") },
    curveOf(explanation, dependence, present),
  );
}
