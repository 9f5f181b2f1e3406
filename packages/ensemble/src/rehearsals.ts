import type { Fold, RowIndices, Target } from "@foldfarm/core";
import type { BlendSpec } from "./blend-spec.ts";
import { answer, type Decided } from "./decision.ts";
import { blendRows, type Contestant, type FittedContestant, Fitter } from "./fitter.ts";
import type { Pool } from "./pool.ts";
import { halves, intersect, union } from "./splits.ts";
import { cached } from "./vectors.ts";

/** Every contestant's answers for some rows, from a fit on other rows. Equal fits share one object. */
export interface Rehearsal {
  readonly answers: readonly Decided[];
  readonly target: Target;
}

/** Larger tables hold their rehearsals on samples of this many values a member. */
const FITTED_VALUES = 18_000;
const JUDGED_VALUES = 30_000;
/** Two splits with this many rows are enough to fit on. Five such fits then serve where fifteen would be needed. */
const FEWEST_PAIR_ROWS = 3000;

/** Cross-fits the contestants inside any split's training rows, or in all rows, and shares what fits it can. */
export class Rehearsals {
  private readonly fits = new Map<string, FittedContestant[]>();
  private readonly held = new Map<string, Rehearsal>();
  /** The validation rows of each split and the next. */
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

  /** Sees nothing of the split's validation rows. Splits a and b share the fit that leaves out both. */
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

  /** `key` names the training rows. */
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
