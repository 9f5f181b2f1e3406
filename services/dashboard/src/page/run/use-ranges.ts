import { group, quantile, range } from "d3-array";
import { useMemo } from "react";
import type { Cell } from "../../contract.ts";
import type { RunCells } from "./use-cells.ts";

export type Measure = "loss" | "seconds";

/** The range of most cells, rounded outwards so that it seldom moves. */
function usualRange(cells: readonly Cell[], measure: Measure): number[] {
  const [low, high] = [0.05, 0.95].map((share) => quantile(cells, share, (cell) => cell[measure]) ?? 0);
  if (low === high) return [0, 0];
  const step = 2 ** Math.floor(Math.log2((high - low) / 4));
  return [Math.floor(low / step) * step, Math.ceil(high / step) * step];
}

/**
 * The shading range of each fold, since folds differ more than members do. The same array is returned until a
 * range changes.
 */
export function useRanges({ rows, folds }: RunCells, measure: Measure): number[][] {
  const text = useMemo(() => {
    const byFold = group(
      rows.flatMap(({ own }) => own),
      ({ fold = folds }) => fold,
    );
    return JSON.stringify(range(folds + 1).map((fold) => usualRange(byFold.get(fold) ?? [], measure)));
  }, [rows, folds, measure]);
  return useMemo(() => JSON.parse(text) as number[][], [text]);
}
