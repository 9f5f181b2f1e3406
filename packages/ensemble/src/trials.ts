import type { Fold, RowIndices, Target } from "@foldfarm/core";
import { answer, type Decided } from "./decision.ts";
import { blendRows, type Contestant, Fitter, type Recipe } from "./fitter.ts";
import type { Goal } from "./goal.ts";
import type { Pool } from "./pool.ts";
import { halves, intersect, union } from "./splits.ts";
import { cached } from "./vectors.ts";

/** Every contestant's answers for some rows, from a fit on other rows. Equal fits share one object. */
export interface Trial {
  readonly answers: readonly Decided[];
  readonly target: Target;
}

/** Larger tables hold their trials on samples of this many values a member. */
const FITTED_VALUES = 18_000;
const JUDGED_VALUES = 30_000;
/** Two splits with this many rows are enough to fit on. Five such fits then serve where fifteen would be needed. */
const FEWEST_PAIR_ROWS = 3000;

/** Cross-fits the contestants inside any split's training rows, or in all rows, and shares what fits it can. */
export class Trials {
  private readonly recipes = new Map<string, Recipe[]>();
  private readonly held = new Map<string, Trial>();
  /** The validation rows of each split and the next. */
  private readonly pairs: RowIndices[];

  constructor(
    private readonly pool: Pool,
    private readonly splits: readonly Fold[],
    private readonly goal: Goal,
    private readonly contestants: readonly Contestant[],
  ) {
    this.pairs = splits.map(({ valid }, at) =>
      union([valid, splits[(at + 1) % splits.length].valid], pool.rows),
    );
  }

  overall(): Trial[] {
    return this.splits.map((split, at) => this.forSplit(at, `${at}`, split));
  }

  /** Sees nothing of the split's validation rows. Splits a and b share the fit that leaves out both. */
  inside(outer: number): Trial[] {
    const { train: rows } = this.splits[outer];
    const trials = this.splits.flatMap((split, inner) => {
      const [train, valid] = [intersect(split.train, rows), intersect(split.valid, rows)];
      const key = `${Math.min(inner, outer)} ${Math.max(inner, outer)}`;
      return train.length > 0 && valid.length > 0 ? [this.forSplit(inner, key, { train, valid })] : [];
    });
    if (trials.length > 0 || rows.length < 2) return trials;
    return halves(rows).map((half, side) => this.hold(`${outer} half ${side}`, half));
  }

  private forSplit(split: number, key: string, { train, valid }: Fold): Trial {
    const pair = [1, 3]
      .map((step) => (split + step) % this.pairs.length)
      .find((at) => {
        const { length } = this.pairs[at];
        return length >= FEWEST_PAIR_ROWS && intersect(this.pairs[at], train).length === length;
      });
    if (pair === undefined) return this.hold(key, { train, valid });
    const hold = (): Trial => this.hold(`pair ${pair}`, { train: this.pairs[pair], valid });
    return valid.length === this.splits[split].valid.length
      ? cached(this.held, `${pair} ${split}`, hold)
      : hold();
  }

  /** `key` names the training rows. */
  private hold(key: string, { train, valid }: Fold): Trial {
    const recipes = cached(this.recipes, key, () =>
      new Fitter(this.pool.take(train).thin(FITTED_VALUES), this.goal).fitRecipes(this.contestants),
    );
    const judged = this.pool.take(valid).thin(JUDGED_VALUES);
    const answers = new Map<Recipe, Decided>();
    return {
      answers: recipes.map((recipe) =>
        cached(answers, recipe, () =>
          answer(recipe.decision, { values: blendRows(recipe, judged) }, judged.outputs),
        ),
      ),
      target: judged.target,
    };
  }
}
