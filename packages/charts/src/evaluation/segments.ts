import { formatCount, formatNumber, formatScore } from "@foldfarm/core/format";
import type { Evaluation, Segment } from "@foldfarm/formats";
import { intervalAround } from "../blend/data.ts";
import { badge, card, chooser } from "../parts/cards.ts";
import { box } from "../parts/dom.ts";
import type { Section } from "../parts/page.ts";
import { figures, table } from "../parts/table.ts";
import { estimatePlot } from "../plots/intervals.ts";

function segmentsView(
  { metric, higherIsBetter, score }: Evaluation,
  groups: readonly Segment[],
): HTMLElement {
  const estimates = groups.flatMap(({ label, score: value, standardError, isWorse }) =>
    value === null
      ? []
      : [{ name: label, value, interval: intervalAround(value, standardError), emphasised: isWorse }],
  );
  const hasMeans = groups.some(({ actual }) => actual !== undefined);
  return box(
    "stack",
    estimates.length > 0 &&
      estimatePlot(`${metric}, ${higherIsBetter ? "higher" : "lower"} is better`, estimates, {
        reference: score ?? undefined,
      }),
    table<Segment>(
      "Segments",
      groups,
      [
        { head: "Segment", cell: ({ label }) => label },
        figures("Rows", ({ rows }) => rows, formatCount),
        figures(metric, (group) => group.score, formatScore),
        hasMeans && figures("Mean predicted", ({ predicted }) => predicted, formatNumber),
        hasMeans && figures("Mean actual", ({ actual }) => actual, formatNumber),
        groups.some(({ isWorse }) => isWorse) && {
          head: "Against all rows",
          cell: ({ isWorse }) => isWorse && badge("worse", "warning"),
        },
      ],
      groups.length,
    ),
  );
}

export function segmentsSection(evaluation: Evaluation): Section {
  const { segments } = evaluation;
  return {
    title: "Segments",
    cards: [
      card(
        {
          title: "Score by segment",
          caption: "Each with its 95% interval. The dashed line is the score of all rows.",
          wide: true,
        },
        chooser(
          "Column",
          segments.map(({ column }) => column),
          (at) => segmentsView(evaluation, segments[at].groups),
        ),
      ),
    ],
  };
}
