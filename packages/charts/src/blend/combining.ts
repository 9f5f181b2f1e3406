import { card, chooser, emptyState } from "../parts/cards.ts";
import { formatFixed, formatShare } from "@foldfarm/core/format";
import type { Section } from "../parts/page.ts";
import { figures, table } from "../parts/table.ts";
import { heatmap } from "../plots/heatmap.ts";
import { contestCard } from "./contest.ts";
import { type BlendData, membersBestFirst } from "./data.ts";

const MOST_COMPARED = 24;

function similarityCard(data: BlendData): HTMLElement {
  const { members, correlation, disagreement } = data.summary;
  const title = "How alike the members are";
  if (members.length < 2)
    return card({ title }, emptyState("There is only one member. Add another learner to have a blend."));
  const shown = membersBestFirst(data)
    .toSorted((a, b) => Number(b.weight !== 0) - Number(a.weight !== 0))
    .slice(0, MOST_COMPARED);
  const names = shown.map(({ name }) => name);
  const places = shown.map((member) => members.indexOf(member));
  const views = [
    { label: "Correlation of predictions", matrix: correlation, format: formatFixed(3) },
    ...(disagreement
      ? [{ label: "Rows with different labels", matrix: disagreement, format: formatShare }]
      : []),
  ];
  const view = (index: number): HTMLElement => {
    const { label, matrix, format } = views[index];
    const values = places.map((row) => places.map((column) => (row === column ? null : matrix[row][column])));
    const known = values.flat().filter((value) => value !== null);
    const [low, high] = [Math.min(...known), Math.max(...known)];
    const shade = (value: number): number => 0.1 + (0.9 * (value - low)) / (high - low || 1);
    return heatmap({ label, rows: names, columns: names, values, format, shade });
  };
  const rest =
    members.length > shown.length
      ? ` ${shown.length} of ${members.length} are shown, those in the blend first.`
      : "";
  return card(
    { title, caption: `The more two members differ, the more they gain from blending.${rest}` },
    chooser(
      "Measure",
      views.map(({ label }) => label),
      view,
    ),
  );
}

function prunedCard({ summary: { members, correlation } }: BlendData): HTMLElement | false {
  const pruned = members.flatMap(({ name, prunedBy }, at) =>
    prunedBy === undefined
      ? []
      : [
          {
            name,
            prunedBy,
            correlation: correlation[at][members.findIndex((twin) => twin.name === prunedBy)],
          },
        ],
  );
  return (
    pruned.length > 0 &&
    card(
      {
        title: "Pruned members",
        caption: "Each was dropped because a better member makes nearly the same predictions.",
      },
      table("Pruned members", pruned, [
        { head: "Member", cell: ({ name }) => name },
        { head: "Resembles", cell: ({ prunedBy }) => prunedBy },
        figures("Correlation", (row) => row.correlation, formatFixed(5)),
      ]),
    )
  );
}

export function combiningSection(data: BlendData): Section {
  return { title: "Blend", cards: [contestCard(data), similarityCard(data), prunedCard(data)] };
}
