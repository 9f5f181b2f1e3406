import { createRng } from "@foldfarm/core";
import { groups, max, mean, range, rank, shuffler, sum } from "d3-array";
import { formatParameter, type JudgedTrial, parameterNames } from "./trials.ts";

export interface Effect {
  readonly parameter: string;
  readonly share: number;
  /** Whether it is more than chance would plausibly give to any of the parameters. */
  readonly isClear: boolean;
}

const MOST_BINS = 6;
/** An effect is clear if it beats every parameter's in this many shuffles of the losses. Chance does so once in 100. */
const SHUFFLES = 99;

/** Ties share their mean rank. */
function ranksOf(values: readonly number[]): number[] {
  const fromBelow = rank(values);
  const fromAbove = rank(values.map((value) => -value));
  return Array.from(fromBelow, (below, at) => (below + values.length - 1 - fromAbove[at]) / 2);
}

/** Numbers fall into bins of about equal counts. Any other value is a level of its own. */
function levelsOf(values: readonly unknown[]): string[] {
  const numbers = values.filter((value) => typeof value === "number");
  const bins = Math.min(Math.round(Math.sqrt(numbers.length)), MOST_BINS);
  if (new Set(numbers).size <= bins)
    return values.map((value) => (typeof value === "number" ? String(value) : formatParameter(value)));
  const ranks = ranksOf(numbers);
  let at = 0;
  return values.map((value) =>
    typeof value === "number"
      ? `bin ${Math.floor((ranks[at++] * bins) / numbers.length)}`
      : formatParameter(value),
  );
}

/**
 * The share of the variance in the trials' ranks that each parameter explains alone, minus what that many
 * levels would explain by chance (Kruskal and Wallis's η²). Using ranks stops one diverged trial from
 * dominating.
 */
export function mainEffects(trials: readonly JudgedTrial[]): Effect[] {
  const ranks = ranksOf(trials.map(({ loss }) => loss));
  const centre = (trials.length - 1) / 2;
  const total = sum(ranks, (each) => (each - centre) ** 2);
  const parameters = parameterNames(trials).map((parameter) => {
    const levels = levelsOf(trials.map(({ params }) => params[parameter]));
    return { parameter, parts: groups(range(trials.length), (at) => levels[at]).map(([, part]) => part) };
  });
  const shareOf = (parts: readonly number[][], order: readonly number[]): number => {
    const between = sum(parts, (part) => part.length * (mean(part, (at) => order[at])! - centre) ** 2);
    const share = 1 - ((1 - between / total) * (trials.length - 1)) / (trials.length - parts.length);
    return Number.isFinite(share) ? Math.max(share, 0) : 0;
  };
  const rng = createRng(0);
  const shuffle = shuffler(() => rng.uniform());
  const byChance = max(range(SHUFFLES), () => {
    const shuffled = shuffle([...ranks]);
    return max(parameters, ({ parts }) => shareOf(parts, shuffled));
  });
  const effects = parameters.map(({ parameter, parts }) => {
    const share = shareOf(parts, ranks);
    return { parameter, share, isClear: share > byChance! };
  });
  return effects.sort((a, b) => b.share - a.share);
}
