import type { Fold, RowIndices, Target } from "@foldfarm/core";
import type { BlendSpec } from "./blend-spec.ts";
import { answer, type Decided } from "./decision.ts";
import { blendRows, type Contestant, type FittedContestant, Fitter } from "./fitter.ts";
import type { Pool } from "./pool.ts";
import { halves, intersect, union } from "./splits.ts";
import { cached } from "./vectors.ts";

/**
 * Every contestant's answers for some held-out rows, from a fit on other rows. Contestants with the same fit
 * share one object.
 */
export interface Rehearsal {
  readonly answers: readonly Decided[];
  readonly target: Target;
}

/** On larger tables, rehearsals are fitted and judged on samples of this many values for each member. */
const FITTED_VALUES = 18_000;
const JUDGED_VALUES = 30_000;
/**
 * If two splits' validation rows together number at least this many, contestants are fitted on just those.
 * Five such fits then replace fifteen.
 */
const FEWEST_PAIR_ROWS = 3000;

/**
 * Cross-fits the contestants, on all rows or inside one split's training rows, and reuses fits where it can.
 */
export class Rehearsals {
  private readonly fits = new Map<string, FittedContestant[]>();
  private readonly held = new Map<string, Rehearsal>();
  /** For each split, its validation rows together with the next split's. */
  private readonly pairs: RowIndices[];

  constructor(
    private readonly pool: Pool,
    private readonly splits: readonly Fold[],
    private readonly spec: BlendSpec,
    private readonly contestants: readonly Contestant[],
  ) {
    this.pairs = splits.map(({ valid }, at) =>
      union([valid, splits[(at + 1) % splits.length].valid], pool.rows),
    );
  }

  overall(): Rehearsal[] {
    return this.splits.map((split, at) => this.forSplit(at, `${at}`, split));
  }

  /**
   * Rehearsals that use none of the validation rows of split `outer`. Splits a and b share the fit that
   * leaves out both.
   */
  inside(outer: number): Rehearsal[] {
    const { train: rows } = this.splits[outer];
    const rehearsals = this.splits.flatMap((split, inner) => {
      const [train, valid] = [intersect(split.train, rows), intersect(split.valid, rows)];
      const key = `${Math.min(inner, outer)} ${Math.max(inner, outer)}`;
      return train.length > 0 && valid.length > 0 ? [this.forSplit(inner, key, { train, valid })] : [];
    });
    if (rehearsals.length > 0 || rows.length < 2) return rehearsals;
    return halves(rows).map((half, side) => this.hold(`${outer} half ${side}`, half));
  }

  private forSplit(split: number, key: string, { train, valid }: Fold): Rehearsal {
    const pair = [1, 3]
      .map((step) => (split + step) % this.pairs.length)
      .find((at) => {
        const { length } = this.pairs[at];
        return length >= FEWEST_PAIR_ROWS && intersect(this.pairs[at], train).length === length;
      });
    if (pair === undefined) return this.hold(key, { train, valid });
    const hold = (): Rehearsal => this.hold(`pair ${pair}`, { train: this.pairs[pair], valid });
    return valid.length === this.splits[split].valid.length
      ? cached(this.held, `${pair} ${split}`, hold)
      : hold();
  }

  /**
   * Fits on `train` and answers for `valid`. `key` identifies the training rows, so that the fit can be
   * reused.
   */
  private hold(key: string, { train, valid }: Fold): Rehearsal {
    const fits = cached(this.fits, key, () =>
      new Fitter(this.pool.take(train).thin(FITTED_VALUES), this.spec).fitContestants(this.contestants),
    );
    const judged = this.pool.take(valid).thin(JUDGED_VALUES);
    const answers = new Map<FittedContestant, Decided>();
    return {
      answers: fits.map((fit) =>
        cached(answers, fit, () => answer(fit.decision, { values: blendRows(fit, judged) }, judged.outputs)),
      ),
      target: judged.target,
    };
  }
}
