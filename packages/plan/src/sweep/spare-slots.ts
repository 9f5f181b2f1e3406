import type { Scope } from "../scope.ts";
import type { Trainer } from "../training/trainer.ts";

/** A trial that has started, and has not yet been pruned or finished. */
export interface TrialProgress {
  readonly trainer: Trainer;
  /** The forecast for one cell. */
  readonly seconds: number;
  readonly seeds: number;
  /** How many chances to prune it have passed. */
  rungsPassed: number;
  /** Set once its first fold has trained, if the sweep steers by those. */
  firstLoss?: number;
}

/** A trial whose first fold is not within this share of the best so far will probably be pruned. */
const PROMISING_SHARE = 0.25;

/**
 * Gives slots that would be idle to folds that pruning has not yet asked for. If their trial is pruned they were wasted,
 * and otherwise it ends sooner. The trials that are likeliest to go on come first, and then the slowest.
 */
export function useSpareSlots(
  open: Iterable<TrialProgress>,
  firstLosses: readonly number[],
  { farm, tables }: Scope,
): void {
  // One slot stays free, because a needed cell cannot take the place of one that is running.
  let spare = farm.spareSlots() - 1;
  if (spare <= 0) return;
  const bar = firstLosses.toSorted((a, b) => a - b)[Math.floor(PROMISING_SHARE * firstLosses.length)];
  const trials = [...open]
    .filter(({ rungsPassed, firstLoss }) => rungsPassed > 0 || firstLoss === undefined || firstLoss <= bar)
    .sort((a, b) => b.rungsPassed - a.rungsPassed || b.seconds - a.seconds);
  for (const { trainer, seeds } of trials) {
    const folds = Math.min(tables.folds.length - trainer.foldsStarted, Math.floor(spare / seeds));
    if (folds <= 0) continue;
    spare -= folds * seeds;
    // If one of these cells fails, the trial hears of it only when it asks for that fold.
    trainer.cells(trainer.foldsStarted + folds).catch(() => undefined);
  }
}
