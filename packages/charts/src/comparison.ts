import { plainNote } from "@foldfarm/core";
import { formatGain, formatNumber, formatScore, plural } from "@foldfarm/core/format";
import type { Change, Comparison } from "@foldfarm/formats";
import { card, emptyState, tiles } from "./parts/cards.ts";
import { element } from "./parts/dom.ts";
import { findingsCard } from "./parts/findings-card.ts";
import type { Section } from "./parts/page.ts";
import { table } from "./parts/table.ts";
import { differencePlot } from "./plots/differences.ts";

const HEADLINES = {
  a: "A is better",
  b: "B is better",
  tie: "No clear difference",
  incomparable: "These scores cannot be compared",
};

/** The verdict, with the paired difference and its interval where there is one. */
function verdictCard(comparison: Comparison): HTMLElement {
  const { runs, outcome, verdict, metric, higherIsBetter, rows, scores, difference, interval } = comparison;
  const { foldsWon, foldDifferences, seedNoise, seedNoiseFrom } = comparison;
  return card(
    { title: HEADLINES[outcome], wide: true },
    element("p", {}, verdict),
    difference !== null &&
      interval !== null &&
      differencePlot(`B − A in ${metric}, ${higherIsBetter ? "higher" : "lower"} is better`, [
        { name: "B − A", difference, interval, parts: foldDifferences },
      ]),
    tiles([
      ...runs.map((run, side) => ({
        label: `${"AB"[side]}: ${run.label}`,
        value: formatScore(scores?.[side] ?? run.score),
        detail: `${scores ? metric : run.metric} on ${plural(scores ? rows : run.rows, "row")}`,
      })),
      interval !== null && {
        label: "Difference",
        value: formatGain(difference),
        detail: `95% interval ${interval.map(formatGain).join(" to ")}`,
      },
      foldsWon !== null && {
        label: "Folds won",
        value: `A ${foldsWon.a}, B ${foldsWon.b}`,
        detail: `Of ${foldsWon.of}, drawn as small dots`,
      },
      seedNoise !== null && {
        label: "Seed noise",
        value: `±${formatNumber(seedNoise)}`,
        detail: seedNoiseFrom === "seeds" ? "From the members' seeds" : "At most, judging by the folds",
      },
    ]),
  );
}

export function changesCard(changes: readonly Change[]): HTMLElement {
  const sides = ["A", "B"].map((head, side) => ({ head, cell: ({ values }: Change) => values[side] ?? "–" }));
  return card(
    { title: "What differs", caption: "Settings, the contents of files, and plug-ins.", wide: true },
    changes.length === 0
      ? emptyState("Nothing. Both runs had the same settings, files and plug-ins.")
      : table("What differs", changes, [{ head: "Setting", cell: ({ setting }) => setting }, ...sides], 20),
  );
}

export function verdictCards(comparison: Comparison): HTMLElement[] {
  const { notes } = comparison;
  return [verdictCard(comparison), ...(notes.length > 0 ? [findingsCard(notes.map(plainNote), "")] : [])];
}

export function comparisonSection(comparison: Comparison): Section {
  return { title: "Comparison", cards: [...verdictCards(comparison), changesCard(comparison.changes)] };
}
