import { formatFixed, formatShare } from "@foldfarm/core/format";
import type { ColumnDrift, Drift, Evaluation } from "@foldfarm/formats";
import { card, emptyState } from "../parts/cards.ts";
import type { Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import { histogramPlot } from "../plots/histogram.ts";

function columnsCard({ weighted, columns }: Drift): HTMLElement {
  const title = "Drift weighted by importance";
  if (weighted === null)
    return card({ title }, emptyState("This model has no summaries of its training columns."));
  const missing = ({ trainingMissingShare, missingShare }: ColumnDrift): string =>
    missingShare || trainingMissingShare
      ? `${formatShare(trainingMissingShare)} → ${formatShare(missingShare)}`
      : "";
  return card(
    {
      title,
      caption:
        `Drift runs from 0 to 1, and is 0 where chance could explain the change. In all, it is ${formatFixed(3)(weighted)}. ` +
        "A dash marks a column that was not measured.",
    },
    table<ColumnDrift>(title, columns, [
      { head: "Column", cell: ({ name }) => name },
      bars(
        figures("Weighted", (column) => column.weighted, formatFixed(3)),
        columns,
        Math.max(weighted, 0.1),
      ),
      figures("Drift", ({ drift }) => drift, formatFixed(2)),
      figures("Importance", ({ importance }) => importance, formatShare),
      columns.some(missing) && { head: "Missing or unseen", cell: missing },
    ]),
  );
}

export function driftSection({ drift, file }: Evaluation): Section {
  const { output, histogram, drift: moved } = drift.predictions;
  return {
    title: "Drift",
    cards: [
      columnsCard(drift),
      card(
        {
          title: "Predictions, then and now",
          caption:
            moved > 0
              ? `They have drifted by ${formatFixed(2)(moved)}.`
              : "They differ no more than chance would explain.",
        },
        histogramPlot(histogram, {
          x: { label: `Prediction for ${output}` },
          names: ["Training, out of fold", file],
        }),
      ),
    ],
  };
}
