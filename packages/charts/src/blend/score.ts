import { allRemarks } from "@foldfarm/core";
import { type Tile, tiles } from "../parts/cards.ts";
import { box, element } from "../parts/dom.ts";
import { findingsCard } from "../parts/findings-card.ts";
import { formatGain, formatScore, plural } from "@foldfarm/core/format";
import type { Section } from "../parts/page.ts";
import { type Estimate, estimatePlot } from "../plots/intervals.ts";
import { type BlendData, gainOver, intervalAround, membersBestFirst } from "./data.ts";

/** How the blend compares with its best member. A blend of one member has gained nothing from blending. */
function comparisonTiles(data: BlendData): Tile[] {
  const { members, score, combiner } = data.summary;
  const gain = gainOver(data, score.crossFitted, score.bestSingle);
  const value = formatGain(gain);
  if (members.length === 1) {
    if (gain === 0) return [];
    const cause = combiner === "stack" ? "recalibration" : "the final fit";
    return [
      {
        label: `Change from ${cause}`,
        value,
        detail: `Against the only member's ${formatScore(score.bestSingle)}; positive is better`,
      },
    ];
  }
  const used = members.filter(({ weight }) => weight !== 0);
  return [
    { label: "Best member", value: formatScore(score.bestSingle), detail: membersBestFirst(data)[0].name },
    used.length === 1
      ? {
          label: "Against the best member",
          value,
          detail: `The blend is ${used[0].name} alone. Each fold was scored by a choice made without it`,
        }
      : {
          label: `${gain < 0 ? "Loss" : "Gain"} from blending`,
          value: formatGain(Math.abs(gain)).replace("+", ""),
          detail: "Against the best member",
        },
  ];
}

function headline(data: BlendData): HTMLElement {
  const { metric, score, holdout, members } = data.summary;
  const { crossFitted, inSample, bestSingle, standardError, rows } = score;
  const interval = intervalAround(crossFitted, standardError);
  const direction = data.summary.higherIsBetter ? "higher" : "lower";
  const estimates: Estimate[] = [
    { name: "Cross-fitted", value: crossFitted, interval, emphasised: true },
    ...(holdout
      ? [
          {
            name: "Hold-out",
            value: holdout.score,
            interval: intervalAround(holdout.score, holdout.standardError),
            emphasised: true,
          },
        ]
      : []),
    { name: "In-sample", value: inSample },
    { name: members.length > 1 ? "Best member" : "The member", value: bestSingle },
  ];
  return element(
    "article",
    { class: "card wide" },
    box(
      "headline",
      box(
        "",
        element("h3", {}, `Cross-fitted ${metric}`),
        element("p", { class: "score" }, formatScore(crossFitted)),
        interval && element("p", {}, `95% interval ${interval.map(formatScore).join(" to ")}`),
        element(
          "p",
          { class: "caption" },
          `The score to expect on new rows like these ${plural(rows, "row")}. Each was scored by models, weights and a rule that were fitted without it.`,
        ),
      ),
      estimatePlot(`${metric}, ${direction} is better`, estimates),
    ),
    tiles([
      holdout && {
        label: "Hold-out",
        value: formatScore(holdout.score),
        detail: `${plural(holdout.rows, "row")} that nothing was fitted on`,
      },
      { label: "In-sample", value: formatScore(inSample), detail: "On the rows that tuned the blend" },
      ...comparisonTiles(data),
    ]),
  );
}

export function scoreSection(data: BlendData): Section {
  return {
    title: "Score",
    cards: [
      headline(data),
      findingsCard(
        allRemarks(data.summary),
        "Nothing to act on: every member trained, and no check found a fault.",
      ),
    ],
  };
}
