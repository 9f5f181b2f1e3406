import { deviation, max, mean, rollup, sum } from "d3-array";
import type { Cell } from "./contract.ts";

export interface MemberProgress {
  readonly member: string;
  readonly cells: number;
  readonly done: number;
  /** The mean over folds of the mean over seeds. */
  readonly loss?: number;
  readonly foldLosses: ReadonlyMap<number | undefined, number>;
  readonly hasFailed: boolean;
  /** It has a cell on every fold, so its loss can be compared with others'. */
  readonly isComplete: boolean;
  /** The standard deviations of the loss over folds and over seeds. */
  readonly foldSpread?: number;
  readonly seedSpread?: number;
  readonly seconds: number;
  readonly finishedAt?: number;
}

export const placeId = ({ member, fold, seed }: Partial<Cell>): string => `${fold ?? ""} ${seed} ${member}`;

export const byName = new Intl.Collator("en", { numeric: true }).compare;

export function memberProgress(member: string, cells: readonly Cell[], folds: number): MemberProgress {
  const scored = cells.filter(({ loss }) => typeof loss === "number");
  const lossOf = (group: readonly Cell[]) => mean(group, ({ loss }) => loss)!;
  const foldLosses = rollup(scored, lossOf, ({ fold }) => fold);
  // Seeds that lack a fold are left out. Folds differ far more than seeds do, so a missing fold would look
  // like spread between seeds.
  const seedLosses = rollup(
    scored,
    (group) => (group.length === foldLosses.size ? lossOf(group) : undefined),
    ({ seed }) => seed,
  );
  return {
    member,
    cells: cells.length,
    done: cells.filter(({ seconds }) => seconds !== undefined).length,
    loss: mean(foldLosses.values()),
    foldLosses,
    hasFailed: cells.some(({ state }) => state === "failed"),
    isComplete: folds > 0 && foldLosses.size >= folds,
    foldSpread: deviation(foldLosses.values()),
    seedSpread: deviation(seedLosses.values()),
    seconds: sum(cells, ({ seconds }) => seconds),
    finishedAt: max(cells, ({ finishedAt }) => finishedAt),
  };
}
