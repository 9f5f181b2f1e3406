import { describeKind } from "@foldfarm/core";
import { formatCount, formatSeconds, plural } from "@foldfarm/core/format";
import { explanationSection } from "../explanation/view.ts";
import type { Page, Section } from "../parts/page.ts";
import { classesSection } from "./classes.ts";
import { combiningSection } from "./combining.ts";
import type { BlendData } from "./data.ts";
import { featuresSection } from "./features.ts";
import { conformalCard } from "./intervals.ts";
import { membersSection } from "./members.ts";
import { residualsSection } from "./residuals.ts";
import { scoreSection } from "./score.ts";

/** The blend view, with the score and the findings first. */
export function blendSections(data: BlendData): Section[] {
  const { summary, insights } = data;
  return [
    scoreSection(data),
    membersSection(data),
    combiningSection(data),
    ...(summary.classes ? [classesSection(data, summary.classes)] : []),
    ...(insights.residuals ? [residualsSection(data, insights.residuals)] : []),
    ...(insights.intervals
      ? [
          {
            title: "Uncertainty",
            cards: [conformalCard(insights.intervals, summary.task.kind === "regression")],
          },
        ]
      : []),
    ...(insights.explanation ? [explanationSection(insights.explanation, "training row")] : []),
    featuresSection(data),
  ];
}

export function reportPage(data: BlendData): Page {
  const { run, task, members, foldScores, cells, seconds } = data.summary;
  const used = members.filter(({ weight }) => weight !== 0);
  return {
    kind: "Run report",
    title: used.length === 1 ? `${used[0].name} alone` : `A blend of ${plural(used.length, "member")}`,
    facts: [
      `Run ${run}`,
      describeKind(task, (classes) => `, ${classes.length} classes`),
      ...(task.kind === "binary" ? [`positive class: ${task.classes[1]}`] : []),
      plural(foldScores.length, "fold"),
      `${plural(cells.trained, "cell")} trained, ${formatCount(cells.reused)} reused`,
      formatSeconds(seconds),
    ],
    sections: blendSections(data),
  };
}
