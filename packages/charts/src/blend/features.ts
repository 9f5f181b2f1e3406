import type { Insights, MemberSummary } from "@foldfarm/formats";
import { card, chooser, emptyState } from "../parts/cards.ts";
import { formatCount, formatShare } from "@foldfarm/core/format";
import type { Section } from "../parts/page.ts";
import { bars, figures, table } from "../parts/table.ts";
import type { BlendData } from "./data.ts";
import { ideasCard } from "./ideas.ts";

const SHOWN = 15;

function importanceCard({ importance, importanceWeight }: Insights): HTMLElement {
  const title = "Feature importance";
  if (importance.length === 0)
    return card(
      { title },
      emptyState("No member of the blend reports an importance. Tree learners such as gbdt do."),
    );
  const partial =
    importanceWeight < 1 ? ` Members with ${formatShare(importanceWeight)} of the weight report one.` : "";
  return card(
    { title, caption: `The members' own importances, averaged by weight.${partial}` },
    table(
      title,
      importance,
      [
        { head: "Column", cell: ({ column }) => column },
        bars(
          figures("Share", ({ share }) => share, formatShare),
          importance,
        ),
      ],
      SHOWN,
    ),
  );
}

function selectionTable({ selected = [] }: MemberSummary): HTMLElement {
  const rows = [...new Set(selected.flat())]
    .map((column) => ({ column, folds: selected.filter((chosen) => chosen.includes(column)).length }))
    .sort((a, b) => b.folds - a.folds);
  const folds = figures("Folds", (row: (typeof rows)[number]) => row.folds, formatCount);
  return table(
    "Selected columns",
    rows,
    [{ head: "Column", cell: ({ column }) => column }, bars(folds, rows, selected.length)],
    SHOWN,
  );
}

export function featuresSection({ summary, insights }: BlendData): Section {
  const selecting = summary.members.filter(({ selected }) => selected);
  return {
    title: "Features",
    cards: [
      summary.ideas && ideasCard({ summary, insights }, summary.ideas),
      importanceCard(insights),
      selecting.length > 0 &&
        card(
          { title: "Forward selection", caption: "How many folds chose each column." },
          chooser(
            "Member",
            selecting.map(({ name }) => name),
            (at) => selectionTable(selecting[at]),
          ),
        ),
    ],
  };
}
