import type { Summary } from "@foldfarm/formats";
import { expect, test } from "vitest";
import { resultFindings } from "./result-findings.ts";

function titles(higherIsBetter: boolean, changes: object, holdout?: object): string[] {
  const score = {
    crossFitted: 0.5,
    inSample: 0.5,
    bestSingle: 0.5,
    standardError: 0.01,
    rows: 1000,
    ...changes,
  };
  const summary = { higherIsBetter, score, holdout };
  return resultFindings(summary as Summary).map(({ title }) => title);
}

test.each([
  [true, 1],
  [false, -1],
])(
  "only gaps beyond the noise, in the bad direction, are findings (higher is better: %s)",
  (higher, sign) => {
    const better = (gap: number): number => 0.5 + sign * gap;
    expect(
      titles(higher, { inSample: better(0.01), bestSingle: better(-0.1) }, { score: better(0.2), rows: 100 }),
    ).toEqual([]);
    expect(titles(higher, { inSample: better(0.03) })).toEqual(["The in-sample score is too optimistic."]);
    expect(titles(higher, { bestSingle: better(0.03) })).toEqual(["One member beats the blend."]);
    // A small hold-out is noisy itself.
    expect(titles(higher, {}, { score: better(-0.05), rows: 100 })).toEqual([]);
    expect(titles(higher, {}, { score: better(-0.05), rows: 1000 })).toEqual([
      "The hold-out score is worse than the cross-fitted one by more than chance explains.",
    ]);
  },
);
