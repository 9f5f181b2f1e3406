import type { Insights, Summary } from "@foldfarm/formats";

export interface BlendData {
  readonly summary: Summary;
  readonly insights: Insights;
}

/** Standard errors on each side of a 95% interval. */
const Z_95 = 1.96;

/** How much better `score` is than `other`, whichever way the metric runs. */
export function gainOver({ summary }: BlendData, score: number, other: number): number {
  return summary.higherIsBetter ? score - other : other - score;
}

export function membersBestFirst(data: BlendData): Summary["members"] {
  return data.summary.members.toSorted((a, b) => gainOver(data, b.score, a.score));
}

export function intervalAround(
  score: number,
  standardError: number | null = null,
): [number, number] | undefined {
  return standardError === null ? undefined : [score - Z_95 * standardError, score + Z_95 * standardError];
}
