import { outputNames } from "@foldfarm/core";
import { formatCount, formatNumber, formatShare } from "@foldfarm/core/format";
import type { Calibration, Summary } from "@foldfarm/formats";
import * as Plot from "@observablehq/plot";
import { card, tiles } from "../parts/cards.ts";
import type { Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import { heatmap } from "../plots/heatmap.ts";
import { GUIDE, linePlot, PERCENT } from "../plots/lines.ts";
import type { BlendData } from "./data.ts";
import { decisionCard } from "./decision.ts";

type Classes = NonNullable<Summary["classes"]>;

const MOST_CONFUSED = 24;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function confusionCard({ confusion, trainingShares }: Classes, names: readonly string[]): HTMLElement {
  const shown = [...names.keys()]
    .sort((a, b) => trainingShares[b] - trainingShares[a])
    .slice(0, MOST_CONFUSED)
    .sort((a, b) => a - b);
  const labels = shown.map((label) => names[label]);
  const rest = shown.length < names.length ? ` The ${shown.length} commonest classes are shown.` : "";
  const title = "Confusion matrix";
  return card(
    { title, caption: `True classes down, predicted across. Shading is the share of the true class.${rest}` },
    heatmap({
      label: title,
      rows: labels,
      columns: labels,
      values: shown.map((row) => shown.map((column) => confusion[row][column])),
      format: formatCount,
      shade: (value, row) => value / (sum(confusion[shown[row]]) || 1),
    }),
  );
}

function perClassCard(
  { confusion, trainingShares, predictedShares }: Classes,
  names: readonly string[],
): HTMLElement {
  const hitShare = (label: number, cells: readonly number[]): number | null =>
    sum(cells) > 0 ? cells[label] / sum(cells) : null;
  const rows = names.map((name, label) => ({
    name,
    recall: hitShare(label, confusion[label]),
    precision: hitShare(
      label,
      confusion.map((row) => row[label]),
    ),
    training: trainingShares[label],
    predicted: predictedShares[label],
  }));
  return card(
    {
      title: "Recall and class shares",
      caption:
        "The last two columns compare each class's share of the training rows with its share of the predictions.",
    },
    table("Classes", rows, [
      { head: "Class", cell: ({ name }) => name },
      bars(
        figures("Recall", ({ recall }) => recall, formatShare),
        rows,
        1,
      ),
      figures("Precision", ({ precision }) => precision, formatShare),
      figures("Training", ({ training }) => training, formatShare),
      figures("Predicted", ({ predicted }) => predicted, formatShare),
    ]),
  );
}

export function calibrationCard(curves: readonly Calibration[], givesRanks: boolean): HTMLElement {
  const most = Math.max(...curves.flatMap(({ bins }) => bins.map(({ rows }) => rows)));
  const series = curves.map(({ label, bins }) => ({
    name: label,
    points: bins.map(({ predicted, observed, rows }) => ({ x: predicted, y: observed, size: rows / most })),
  }));
  const error = formatShare(sum(curves.map((curve) => curve.error)) / curves.length);
  const caption = givesRanks
    ? "This blend gives ranks, not probabilities, so it need not follow the diagonal."
    : `Well-calibrated probabilities lie on the diagonal. These are ${error} from it on average. Larger dots hold more rows.`;
  return card(
    { title: "Calibration", caption },
    linePlot(series, {
      x: {
        ...PERCENT,
        label: curves.length === 1 ? `Probability of ${curves[0].label}` : "Predicted probability",
        domain: [0, 1],
      },
      y: { ...PERCENT, label: "Observed share", domain: [0, 1] },
      guides: [Plot.line([0, 1], { x: Plot.identity, y: Plot.identity, ...GUIDE })],
    }),
  );
}

function coverageCard({ coverage, review }: Classes, { decision }: Summary): HTMLElement {
  const points = coverage.map((point) => ({
    x: point.coverage,
    y: point.accuracy,
    size: Number(coverage.length < 20) / 5,
  }));
  return card(
    {
      title: "Accuracy against coverage",
      caption: "How accurate the most confident rows are, if a person reviews the rest.",
    },
    linePlot([{ name: "Blend", points }], {
      x: { ...PERCENT, label: "Rows kept", domain: [0, 1] },
      y: { ...PERCENT, label: "Accuracy" },
      guides: review && [Plot.ruleX([review.coverage], GUIDE)],
    }),
    review &&
      tiles([
        { label: "Review below", value: formatNumber(decision.reviewBelow) },
        { label: "Sent to review", value: formatShare(1 - review.coverage) },
        { label: "Accuracy of the rest", value: formatShare(review.accuracy) },
      ]),
  );
}

export function classesSection(data: BlendData, classes: Classes): Section {
  const { summary, insights } = data;
  const names = outputNames(summary.task);
  return {
    title: "Classes",
    cards: [
      confusionCard(classes, names),
      perClassCard(classes, names),
      insights.calibration && calibrationCard(insights.calibration, summary.combiner === "rank_mean"),
      coverageCard(classes, summary),
      decisionCard(data),
    ],
  };
}
