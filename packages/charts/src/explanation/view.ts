import { formatAlike, formatScore, plural } from "@foldfarm/core/format";
import type { ColumnImportance, Explanation } from "@foldfarm/formats";
import { card } from "../parts/cards.ts";
import type { Page, Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import { dependenceCard } from "./dependence.ts";

const SHOWN = 15;

function importanceCard({ importance, metric, rows }: Explanation, source: string): HTMLElement {
  const title = "Permutation importance";
  const effect = metric === undefined ? "How far the predictions move" : `How much worse ${metric} gets`;
  const caption =
    `${effect} when one column is shuffled, on ${plural(rows, source)}. ` +
    "Each plot shows the mean prediction when every row is given the same value in its column.";
  const format = formatAlike(importance.map((column) => column.importance));
  return card(
    { title, caption, wide: true },
    table(
      title,
      importance,
      [
        { head: "Column", cell: ({ name }) => name },
        bars(
          figures("Importance", (column: ColumnImportance) => column.importance, format),
          importance,
        ),
        importance.some(({ standardError }) => standardError !== null) &&
          figures("±", ({ standardError }: ColumnImportance) => standardError, format),
      ],
      SHOWN,
    ),
  );
}

/** What a blend's predictions depend on. `source` says what one of the explanation's rows is. */
export function explanationSection(explanation: Explanation, source = "row"): Section {
  return {
    title: "Explanation",
    cards: [
      importanceCard(explanation, source),
      ...explanation.dependence.map((dependence) => dependenceCard(explanation, dependence)),
    ],
  };
}

export function explanationPage(explanation: Explanation): Page {
  const { rows, metric, score, importance } = explanation;
  return {
    kind: "Explanation",
    title: "What the predictions depend on",
    facts: [
      plural(rows, "row"),
      plural(importance.length, "column"),
      metric === undefined ? "no labels" : `${metric} ${formatScore(score)}`,
    ],
    sections: [explanationSection(explanation)],
  };
}
