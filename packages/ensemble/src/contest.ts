import { type Answers, type Fold, measure, type Metric, type Target } from "@foldfarm/core";
import { answer } from "./decision.ts";
import { blendRows, type Contestant, Fitter, type Recipe, smoothLoss } from "./fitter.ts";
import { type Goal, merit } from "./goal.ts";
import { replicator, standardError } from "./noise.ts";
import { type Pool, relativeWeights } from "./pool.ts";
import { halves, intersect } from "./splits.ts";
import { sum } from "./vectors.ts";

export interface Standing extends Contestant {
  readonly score: number;
}

export interface Verdict {
  readonly winner: Contestant;
  readonly standings: readonly Standing[];
}

/** Every contestant, fitted on some rows, and other rows to score them on. */
interface Trial {
  readonly recipes: readonly Recipe[];
  readonly valid: Pool;
}

/** Larger tables hold their contests on samples of this many values a member. */
const FITTED_VALUES = 18_000;
const JUDGED_VALUES = 30_000;
/** Leads, in standard errors of the paired difference. */
const CLEAR_LEAD = 2;
const SMOOTH_LEAD = 1;
const TOLERABLE_LAG = 1;

function concatenate<Values extends Float64Array | Int32Array>(parts: readonly Values[]): Values {
  const whole = new (parts[0].constructor as new (length: number) => Values)(
    sum(parts.map(({ length }) => length)),
  );
  parts.reduce((start, part) => (whole.set(part, start), start + part.length), 0);
  return whole;
}

/** Scores each set of answers, and says by how many standard errors one leads another. */
function compare(
  metric: Metric,
  answers: readonly Required<Answers>[],
  target: Target,
): { scores: number[]; lead(ours: number, theirs: number): number } {
  const scores = answers.map((given) => measure(metric, given, target));
  const replicates = answers.map(replicator(metric, target));
  return {
    scores,
    lead(ours, theirs) {
      const gap = merit(metric, scores[ours] - scores[theirs]);
      if (Math.abs(gap) <= 1e-12 * Math.abs(scores[ours])) return 0;
      return gap / standardError(replicates[ours].map((value, at) => value - replicates[theirs][at])) || 0;
    },
  };
}

/** Chooses a combiner for any split's training rows, or for all rows, by cross-fitting inside those rows. */
export class Contests {
  private readonly contestants: Contestant[];
  private readonly fitted = new Map<string, Recipe[]>();

  constructor(
    private readonly pool: Pool,
    private readonly splits: readonly Fold[],
    private readonly goal: Goal,
  ) {
    // One member is its own mean; only a stack can still change it, by recalibrating.
    const alone = goal.combiners.includes("best") ? ["best" as const, "stack" as const] : goal.combiners;
    this.contestants = (pool.memberCount > 1 ? goal.combiners : alone)
      .filter((combiner) => goal.combiners.includes(combiner))
      .flatMap((combiner) =>
        (combiner === "best" ? [false] : [true, false]).map((pruned) => ({ combiner, pruned })),
      );
  }

  overall(): Verdict {
    return this.judge(this.splits.map((split, at) => this.trial(`${at}`, split)));
  }

  /** Sees nothing of the split's validation rows. Splits a and b share the fit that leaves out both. */
  inside(outer: number): Verdict {
    const { train: rows } = this.splits[outer];
    const trials = this.splits.flatMap((split, inner) => {
      const [train, valid] = [intersect(split.train, rows), intersect(split.valid, rows)];
      const key = `${Math.min(inner, outer)} ${Math.max(inner, outer)}`;
      return train.length > 0 && valid.length > 0 ? [this.trial(key, { train, valid })] : [];
    });
    if (trials.length > 0) return this.judge(trials);
    if (rows.length < 2) return { winner: this.contestants[0], standings: [] };
    return this.judge(halves(rows).map((half, side) => this.trial(`${outer} half ${side}`, half)));
  }

  private trial(key: string, { train, valid }: Fold): Trial {
    const recipes =
      this.fitted.get(key) ??
      new Fitter(this.pool.take(train).thin(FITTED_VALUES), this.goal).fitRecipes(this.contestants);
    this.fitted.set(key, recipes);
    return { recipes, valid: this.pool.take(valid).thin(JUDGED_VALUES) };
  }

  private judge(trials: readonly Trial[]): Verdict {
    const { task } = this.pool.target;
    const entries = this.contestants
      .map((contestant, at) => ({ contestant, recipes: trials.map(({ recipes }) => recipes[at]) }))
      .filter(
        ({ recipes }, at, all) =>
          at === 0 || recipes.some((recipe, trial) => recipe !== all[at - 1].recipes[trial]),
      );
    const answers = entries.map(({ recipes }) => {
      const parts = trials.map(({ valid }, at) =>
        answer(recipes[at].decision, blendRows(recipes[at], valid), valid.outputs),
      );
      return {
        values: concatenate(parts.map(({ values }) => values)),
        labels: concatenate(parts.map(({ labels }) => labels)),
      };
    });
    const targets = trials.map(({ valid }) => valid.target);
    const target = {
      task,
      values: concatenate(targets.map(({ values }) => values)),
      weights: concatenate(trials.map(({ valid }) => valid.target.weights ?? relativeWeights(valid.target))),
    };
    const { metric } = this.goal;
    const byMetric = compare(metric, answers, target);
    const byLoss = metric === smoothLoss(task) ? byMetric : compare(smoothLoss(task), answers, target);
    // Labels and ranks hide most of what a prediction says, so a tie on the metric goes to the lower smooth loss.
    const winner = entries.reduce((leader, _, challenger) => {
      const lead = byMetric.lead(challenger, leader);
      const wins =
        lead > CLEAR_LEAD || (lead > -TOLERABLE_LAG && byLoss.lead(challenger, leader) > SMOOTH_LEAD);
      return wins ? challenger : leader;
    }, 0);
    return {
      winner: entries[winner].contestant,
      standings: entries.map(({ contestant }, at) => ({ ...contestant, score: byMetric.scores[at] })),
    };
  }
}
