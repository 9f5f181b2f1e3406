import { mean } from "@foldfarm/core";
import { formatCount, formatFixed, formatShare, plural, shorten } from "@foldfarm/core/format";
import type { Evaluation } from "@foldfarm/formats";
import { formatScore, formatTable, plain, withError } from "./text.ts";

const MOST_SEGMENTS = 12;
const MOST_COLUMNS = 8;
const LONGEST_NAME = 40;

function scoreLines(evaluation: Evaluation): string[] {
  const { metric, score, standardError, claimed, claimedStandardError, labelledRows, calibration } =
    evaluation;
  if (score === null) return [];
  const lines = [
    `Score:   ${metric} ${withError(score, standardError)} on ${plural(labelledRows, "row")}`,
    `Claimed: ${metric} ${withError(claimed, claimedStandardError)} cross-fitted`,
  ];
  if (calibration && !evaluation.givesRanks) {
    const error = formatShare(mean(calibration.map((curve) => curve.error)));
    lines.push(`Calibration: probabilities are ${error} from the observed shares on average`);
  }
  return [...lines, ""];
}

/** Every segment of the columns that the user named, and those of other columns that score worse than the whole. */
function segmentLines({ segments, metric }: Evaluation): string[] {
  const all = segments.flatMap(({ column, isNamed, groups }) =>
    groups.map((group) => ({ column, isNamed, ...group })),
  );
  const weak = all.filter(({ isNamed, isWorse }) => !isNamed && isWorse).slice(0, MOST_SEGMENTS);
  const rows = [...all.filter(({ isNamed }) => isNamed), ...weak].map(
    ({ column, label, rows, score, isWorse }) => [
      shorten(column, LONGEST_NAME),
      shorten(label, LONGEST_NAME),
      formatCount(rows),
      formatScore(score),
      isWorse ? "worse than the whole" : "",
    ],
  );
  if (rows.length > 0) return [formatTable(["segment", "", "rows", metric, ""], rows, ["rows", metric]), ""];
  return all.length > 0
    ? [`None of ${plural(all.length, "segment")} scores clearly worse than the whole.`, ""]
    : [];
}

function driftLines({ drift: { weighted, columns } }: Evaluation): string[] {
  if (weighted === null) return [];
  const rows = columns
    .filter(({ drift }) => drift)
    .slice(0, MOST_COLUMNS)
    .map((column) => [
      shorten(column.name, LONGEST_NAME),
      formatFixed(2)(column.drift),
      formatShare(column.importance),
      formatFixed(3)(column.weighted),
    ]);
  const head = ["column", "drift", "importance", "weighted"];
  return [
    ...(rows.length > 0 ? [formatTable(head, rows, head.slice(1))] : []),
    `Drift weighted by importance: ${formatFixed(3)(weighted)}, on a scale from 0 to 1`,
    "",
  ];
}

export function formatEvaluation(evaluation: Evaluation): string {
  const lines = [...scoreLines(evaluation), ...segmentLines(evaluation), ...driftLines(evaluation)];
  return plain([...lines, `Verdict: ${evaluation.verdict}`].join("\n"));
}
