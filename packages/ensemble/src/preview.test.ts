import { expect, test } from "vitest";
import { fitBlend } from "./fit-blend.ts";
import { previewBlend } from "./preview.ts";
import { classRows, inputOf, valueRows } from "./synthetic.suite.ts";

test.each([
  ["balanced_accuracy", classRows(2000, [0.8, 0.2], [0.8, 1, 1.2])],
  ["roc_auc", classRows(2000, [0.5, 0.5], [0.8, 1, 1.2])],
  ["mae", valueRows(2000, 1, [2, 3, 4])],
])(
  "by %s, members get their final scores, and the blend is within a standard error of its own",
  (metric, rows) => {
    const input = inputOf(rows, metric);
    const [preview, final] = [previewBlend(input, 1), fitBlend(input)];
    expect(preview.memberScores).toEqual(final.members.slice(1).map(({ score }) => score));
    expect(Math.abs(preview.score! - final.score.crossFitted)).toBeLessThan(final.score.standardError!);
    expect(preview.weights).toEqual(preview.weights.toSorted((a, b) => b - a));
  },
);
