import { allRemarks } from "@foldfarm/core";
import { tiles } from "../parts/cards.ts";
import { box, element } from "../parts/dom.ts";
import { findingsCard } from "../parts/findings-card.ts";
import { formatGain, formatScore, plural } from "@foldfarm/core/format";
import type { Section } from "../parts/page.ts";
import { type Estimate, estimatePlot } from "../plots/intervals.ts";
import { type BlendData, gainOver, intervalAround, membersBestFirst } from "./data.ts";

function headline(data: BlendData): HTMLElement {
  const { metric, score, holdout } = data.summary;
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
    { name: "Best member", value: bestSingle },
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
      { label: "Best member", value: formatScore(bestSingle), detail: membersBestFirst(data)[0].name },
      {
        label: "Gain from blending",
        value: formatGain(gainOver(data, crossFitted, bestSingle)),
        detail: "Over the best member; positive is better",
      },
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
