import { formatCount, formatFixed, formatNumber, formatShare } from "@foldfarm/core/format";
import {
  type CategoryProfile,
  type ColumnProfile,
  formatValue,
  isCategory,
  isNumeric,
  type NumericProfile,
  type Profile,
} from "@foldfarm/profile/shape";
import { badge, card } from "../parts/cards.ts";
import { box, element } from "../parts/dom.ts";
import type { Section } from "../parts/page.ts";
import { figures, table, type TableColumn } from "../parts/table.ts";

const SHOWN = 15;

const nameColumn: TableColumn<ColumnProfile> = {
  head: "Column",
  cell: ({ name, role }) =>
    box("inline", name, role !== "feature" && badge(role, role === "target" ? "accent" : undefined)),
};

const basics: TableColumn<ColumnProfile>[] = [
  nameColumn,
  figures("Count", ({ count }) => count, formatCount),
  figures("Missing", ({ count, missing }) => missing / (count + missing), formatShare),
  figures("Distinct", ({ distinct }) => distinct, formatCount),
];

const PLACES = {
  minimum: "Minimum",
  firstQuartile: "25%",
  median: "Median",
  mean: "Mean",
  thirdQuartile: "75%",
  maximum: "Maximum",
} as const;

const numbers: TableColumn<NumericProfile>[] = [
  ...basics,
  ...(Object.keys(PLACES) as (keyof typeof PLACES)[]).map((key): TableColumn<NumericProfile> => ({
    head: PLACES[key],
    value: ({ spread }) => spread?.[key],
    cell: (column) => formatValue(column, column.spread?.[key]),
  })),
  figures("Deviation", ({ spread }) => spread?.deviation, formatNumber),
];

const categories: TableColumn<CategoryProfile>[] = [
  ...basics,
  figures("Mode's share", ({ levels }) => levels.at(0)?.byTable[0], formatShare),
  { head: "Mode", cell: ({ levels }) => levels.at(0)?.level ?? "–" },
  { head: "Second mode", cell: ({ levels }) => levels.at(1)?.level ?? "–" },
];

const outliers: TableColumn<NumericProfile>[] = [
  nameColumn,
  figures("Beyond", ({ spread, count }) => spread!.beyondClamp / count, formatShare),
  {
    head: "Clamp",
    cell: (column) => column.spread!.clamp.map((limit) => formatValue(column, limit)).join(" to "),
  },
  { head: "Standard scores", cell: ({ spread }) => spread!.standardScores.map(formatFixed(1)).join(" to ") },
];

function searchable<Row extends ColumnProfile>(
  title: string,
  rows: readonly Row[],
  columns: readonly TableColumn<Row>[],
): HTMLElement | false {
  const matches = box("stack", table(title, rows, columns, SHOWN));
  const search = element("input", { type: "search" });
  search.addEventListener("input", () => {
    const found = rows.filter(({ name }) => name.toLowerCase().includes(search.value.toLowerCase()));
    matches.replaceChildren(
      found.length > 0 ? table(title, found, columns, SHOWN) : box("empty", "No column has such a name."),
    );
  });
  return (
    rows.length > 0 &&
    card(
      { title, wide: true },
      rows.length > SHOWN && element("label", { class: "control" }, "Find", search),
      matches,
    )
  );
}

export function qualitySection({ columns }: Profile): Section {
  const numeric = columns.filter(isNumeric);
  // Where most values are equal, the clamp has no width and says nothing about outliers.
  const beyond = ({ spread }: NumericProfile): number =>
    spread && spread.clamp[0] < spread.clamp[1] ? spread.beyondClamp : 0;
  const tailed = numeric
    .filter((column) => beyond(column) > 0)
    .sort((a, b) => beyond(b) / b.count - beyond(a) / a.count);
  const sentinels = numeric.flatMap(({ name, sentinels }) =>
    sentinels.map((sentinel) => ({ name, ...sentinel })),
  );
  return {
    title: "Columns",
    cards: [
      searchable("Numbers", numeric, numbers),
      searchable("Categories", columns.filter(isCategory), categories),
      tailed.length > 0 &&
        card(
          {
            title: "Outliers",
            caption:
              "Values more than 2.5 inter-quartile ranges beyond the quartiles, which clamping would change.",
          },
          table("Outliers", tailed, outliers, 8),
        ),
      sentinels.length > 0 &&
        card(
          { title: "Sentinels", caption: "Numbers that stand for a missing value, or look as if they do." },
          table("Sentinels", sentinels, [
            { head: "Column", cell: ({ name }) => name },
            { head: "Table", cell: ({ table }) => table },
            { head: "Read as", cell: ({ readAsMissing }) => (readAsMissing ? "missing" : "a number") },
            figures("Value", ({ value }) => value, String),
            figures("Rows", ({ rows }) => rows, formatCount),
          ]),
        ),
    ],
  };
}
