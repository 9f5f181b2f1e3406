import { positiveClass } from "@foldfarm/core";
import { formatGain } from "@foldfarm/core/format";
import type { Summary } from "@foldfarm/formats";
import prettyMs from "pretty-ms";
import { formatFinding } from "./findings.ts";
import { describeSweep } from "./sweeps.ts";
import { formatScore, formatTable, plain, withError } from "./text.ts";

const MOST_MEMBERS_SHOWN = 25;

function ideaLines({ ideas = [], metric }: Summary): string[] {
  const rows = ideas.map(({ member, baseline, difference, interval, outcome }) => [
    member,
    baseline,
    formatGain(difference),
    interval.map(formatGain).join(" to "),
    outcome,
  ]);
  return rows.length > 0
    ? [formatTable(["features of", "against", metric, "95% interval", ""], rows, [metric]), ""]
    : [];
}

export function formatLeaderboard(summary: Summary, out: string): string {
  const { metric, score, cells, members, findings } = summary;
  const sign = summary.higherIsBetter ? -1 : 1;
  const shown = members
    .toSorted((a, b) => sign * (a.score - b.score))
    .filter((member, rank) => rank < MOST_MEMBERS_SHOWN || member.weight !== 0);
  const rows = shown.map(({ name, learner, seeds, score, holdout, weight, seconds, prunedBy }) => [
    name,
    learner,
    String(seeds),
    formatScore(score),
    ...(summary.holdout ? [formatScore(holdout)] : []),
    weight === 0 ? "" : weight.toFixed(3),
    `${seconds.toFixed(1)}s`,
    prunedBy === undefined ? "" : `pruned: too similar to ${prunedBy}`,
  ]);
  const head = [
    "member",
    "learner",
    "seeds",
    metric,
    ...(summary.holdout ? ["hold-out"] : []),
    "weight",
    "cell time",
    "",
  ];
  const { entity } = summary;
  const positive = positiveClass(summary.task);
  const lines = [
    formatTable(head, rows, head.slice(2, -1)),
    ...(shown.length < members.length ? [`and ${members.length - shown.length} more in summary.json`] : []),
    "",
    ...summary.sweeps.map((sweep) => describeSweep(sweep, summary)),
    ...ideaLines(summary),
    `Blend: ${metric} ${withError(score.crossFitted, score.standardError)} cross-fitted ` +
      `(in sample ${formatScore(score.inSample)}, best member ${formatScore(score.bestSingle)})`,
    ...(summary.holdout
      ? [
          `Sealed hold-out: ${withError(summary.holdout.score, summary.holdout.standardError)} on ${summary.holdout.rows} rows`,
        ]
      : []),
    ...(entity
      ? [
          plain(
            `A quick model, by ${JSON.stringify(entity.column)}: ${formatScore(entity.known)} on known values, ${formatScore(entity.new)} on new ones`,
          ),
        ]
      : []),
    ...findings.filter(({ severity }) => severity === "serious").map(formatFinding),
    ...(positive === undefined ? [] : [plain(`Positive class: ${JSON.stringify(positive)}.`)]),
    `Combiner: ${summary.combiner}. Decision rule: ${summary.decision.rule}.`,
    `Cells: ${cells.trained} trained, ${cells.reused} reused, ${cells.failed} failed, in ${prettyMs(summary.seconds * 1000)}.`,
    `Files: ${plain(out)}`,
  ];
  return lines.join("\n");
}
