import { formatScore, plural } from "@foldfarm/core/format";
import type { Evaluation } from "@foldfarm/formats";
import { calibrationCard } from "../blend/classes.ts";
import { intervalAround } from "../blend/data.ts";
import { residualCards } from "../blend/residuals.ts";
import { box, element } from "../parts/dom.ts";
import { findingsCard } from "../parts/findings-card.ts";
import type { Page, Section } from "../parts/page.ts";
import { estimatePlot } from "../plots/intervals.ts";
import { driftSection } from "./drift.ts";
import { segmentsSection } from "./segments.ts";

const TITLES = {
  held: "The score holds",
  worse: "The score is worse than claimed",
  better: "The score is better than claimed",
  unclear: "These rows cannot tell whether the score holds",
  unscored: "Drift from the training rows",
};

function headline(evaluation: Evaluation): HTMLElement {
  const { metric, higherIsBetter, score, standardError, claimed, claimedStandardError, verdict } = evaluation;
  if (score === null) return element("article", { class: "card wide" }, element("p", {}, verdict));
  return element(
    "article",
    { class: "card wide" },
    box(
      "headline",
      box(
        "",
        element("h3", {}, `${metric} on these rows`),
        element("p", { class: "score" }, formatScore(score)),
        element("p", {}, verdict),
      ),
      estimatePlot(`${metric}, ${higherIsBetter ? "higher" : "lower"} is better`, [
        {
          name: "These rows",
          value: score,
          interval: intervalAround(score, standardError),
          emphasised: true,
        },
        { name: "Claimed", value: claimed, interval: intervalAround(claimed, claimedStandardError) },
      ]),
    ),
  );
}

export function evaluationSections(evaluation: Evaluation): Section[] {
  const { findings, calibration, givesRanks = false, residuals, segments } = evaluation;
  const cards = calibration
    ? [calibrationCard(calibration, givesRanks)]
    : residuals && residualCards(residuals);
  return [
    { title: "Verdict", cards: [headline(evaluation), findings.length > 0 && findingsCard(findings, "")] },
    driftSection(evaluation),
    ...(segments.length > 0 ? [segmentsSection(evaluation)] : []),
    ...(cards ? [{ title: "Calibration", cards }] : []),
  ];
}

export function evaluationPage(evaluation: Evaluation): Page {
  const { file, rows, labelledRows, outcome } = evaluation;
  return {
    kind: "Evaluation",
    title: TITLES[outcome],
    facts: [file, plural(rows, "row"), labelledRows === 0 ? "no labels" : `${plural(labelledRows, "label")}`],
    sections: evaluationSections(evaluation),
  };
}
