import { formatGain } from "@foldfarm/core/format";
import type { FeatureIdea } from "@foldfarm/formats";
import { card } from "../parts/cards.ts";
import { figures, table } from "../parts/table.ts";
import { differencePlot } from "../plots/differences.ts";
import type { BlendData } from "./data.ts";

export function ideasCard(
  { summary: { metric, higherIsBetter } }: BlendData,
  ideas: readonly FeatureIdea[],
): HTMLElement {
  const title = "Feature ideas";
  return card(
    {
      title,
      caption: "Each member against one that is the same without its features, paired row by row.",
      wide: true,
    },
    differencePlot(
      `Change in ${metric}, ${higherIsBetter ? "higher" : "lower"} is better`,
      ideas.map(({ member, difference, interval }) => ({ name: member, difference, interval })),
    ),
    table<FeatureIdea>(title, ideas, [
      { head: "Member", cell: ({ member }) => member },
      { head: "Against", cell: ({ baseline }) => baseline },
      figures("Difference", ({ difference }) => difference, formatGain),
      { head: "95% interval", cell: ({ interval }) => interval.map(formatGain).join(" to ") },
      { head: "Outcome", cell: ({ outcome }) => outcome },
    ]),
  );
}
