import { deviation, max, mean, rollups, sum } from "d3-array";
import type { Cell } from "./contract.ts";

export interface Standing {
  readonly member: string;
  readonly cells: number;
  readonly done: number;
  /** The mean over folds of the mean over seeds. */
  readonly loss?: number;
  /** It has a cell on every fold, so its loss can be compared with others'. */
  readonly isComplete: boolean;
  /** Standard deviations. */
  readonly foldSpread?: number;
  readonly seedSpread?: number;
  readonly seconds: number;
  readonly finishedAt?: number;
}

export const placeId = ({ member, fold, seed }: Partial<Cell>): string => `${fold ?? ""} ${seed} ${member}`;

export function standingOf(member: string, cells: readonly Cell[], folds: number): Standing {
  const scored = cells.filter(({ loss }) => typeof loss === "number");
  const meansBy = (part: "fold" | "seed") =>
    rollups(
      scored,
      (group) => ({ loss: mean(group, ({ loss }) => loss), count: group.length }),
      (cell) => cell[part],
    ).map(([, group]) => group);
  const byFold = meansBy("fold");
  // Folds differ far more than seeds do, so a seed that lacks a fold would pass that off as its own spread.
  const bySeed = meansBy("seed").filter(({ count }) => count === byFold.length);
  return {
    member,
    cells: cells.length,
    done: cells.filter(({ seconds }) => seconds !== undefined).length,
    loss: mean(byFold, ({ loss }) => loss),
    isComplete: folds > 0 && byFold.length >= folds,
    foldSpread: deviation(byFold, ({ loss }) => loss),
    seedSpread: deviation(bySeed, ({ loss }) => loss),
    seconds: sum(cells, ({ seconds }) => seconds),
    finishedAt: max(cells, ({ finishedAt }) => finishedAt),
  };
}
