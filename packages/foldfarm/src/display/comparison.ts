import { formatCount, formatGain, plural, shorten } from "@foldfarm/core/format";
import type { Change, Comparison } from "@foldfarm/formats";
import { formatScore, formatTable, plain } from "./text.ts";

const MOST_CHANGES_SHOWN = 30;
const LONGEST_VALUE = 60;

function figureLines(comparison: Comparison): string[] {
  const { metric, higherIsBetter, rows, scores, difference, interval, foldsWon, seedNoise } = comparison;
  if (!scores || !interval || !foldsWon) return [];
  const noise =
    comparison.seedNoiseFrom === "seeds"
      ? `±${formatScore(seedNoise)}, measured from the members' seeds`
      : `up to about ±${formatScore(seedNoise)}, judging by the folds; run both with --seeds 3 to measure it`;
  return [
    `Paired ${metric} (${higherIsBetter ? "higher" : "lower"} is better) on ${plural(rows, "row")}: ` +
      `A ${formatScore(scores[0])}, B ${formatScore(scores[1])}`,
    `Difference, B − A: ${formatGain(difference)}, 95% interval ${interval.map(formatGain).join(" to ")}`,
    `Folds won: A ${foldsWon.a}, B ${foldsWon.b}, of ${foldsWon.of}`,
    ...(seedNoise === null ? [] : [`Seed noise: ${noise}`]),
    "",
  ];
}

function changeLines(changes: readonly Change[]): string[] {
  if (changes.length === 0) return ["What differs: no setting, file or plug-in."];
  // Files and plug-ins come first, since their changes are the ones that a user does not expect.
  const sorted = changes.toSorted((a, b) => Number(a.kind === "setting") - Number(b.kind === "setting"));
  const rows = sorted
    .slice(0, MOST_CHANGES_SHOWN)
    .map(({ setting, values }) => [setting, ...values.map((value) => shorten(value ?? "–", LONGEST_VALUE))]);
  const rest = changes.length - rows.length;
  return [
    formatTable(["What differs", "A", "B"], rows),
    ...(rest > 0 ? [`and ${formatCount(rest)} more, which --json lists`] : []),
  ];
}

export function formatComparison(comparison: Comparison): string {
  const { runs, changes, notes, verdict } = comparison;
  const rows = runs.map(({ label, run, metric, score, standardError, rows }, side) => [
    "AB"[side],
    label,
    run,
    metric,
    formatScore(score),
    formatScore(standardError),
    formatCount(rows),
  ]);
  const head = ["", "run", "id", "metric", "score", "±", "rows"];
  const lines = [
    formatTable(head, rows, head.slice(4)),
    "",
    ...figureLines(comparison),
    ...changeLines(changes),
    "",
    ...notes,
    `Verdict: ${verdict}`,
  ];
  return plain(lines.join("\n"));
}
