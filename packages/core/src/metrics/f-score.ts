import { classKinds, type LabelMetric } from "./metric.ts";

/**
 * Parses names such as `f1_macro`, `f2_weighted` and `f0.5_macro`. The score is averaged over the classes
 * that occur or are predicted.
 */
export function fScore(name: string): LabelMetric | undefined {
  const match = /^f(\d{1,6}(?:\.\d{1,6})?)_(macro|weighted)$/.exec(name);
  if (!match) return undefined;
  const recallWeight = Number(match[1]) ** 2;
  const isMacro = match[2] === "macro";
  return {
    name,
    higherIsBetter: true,
    needs: "label",
    suits: classKinds,
    ofConfusion(confusion) {
      const { actual, predicted } = confusion;
      let sum = 0;
      let shares = 0;
      for (let label = 0; label < confusion.classes; label++) {
        if (!confusion.isSome(actual[label] + predicted[label])) continue;
        const share = isMacro ? 1 : actual[label];
        const scale = recallWeight * actual[label] + predicted[label];
        if (confusion.isSome(scale)) sum += (share * (1 + recallWeight) * confusion.hits(label)) / scale;
        shares += share;
      }
      return sum / shares;
    },
  };
}
