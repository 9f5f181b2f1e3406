import { measure, type Metric, type Target } from "@foldfarm/core";
import { type BlendSpec, merit } from "./blend-spec.ts";
import type { Decided } from "./decision.ts";
import { type Contestant, isGuesswork, tieBreakingLoss } from "./fitter.ts";
import { replicator, standardError } from "./noise.ts";
import { relativeWeights } from "./pool.ts";
import type { Rehearsal } from "./rehearsals.ts";
import { cached, sum } from "./vectors.ts";

export interface Verdict {
  readonly winner: Contestant;
  /** Each distinct contestant's score. */
  standings(): (Contestant & { readonly score: number })[];
}

/**
 * These thresholds are differences between two contestants' scores, in standard errors of the paired
 * difference.
 */
const CLEAR_LEAD = 2;
const SMOOTH_LEAD = 1;
const TOLERABLE_LAG = 1;
/**
 * The lead needed if no contestant beats chance. A smaller lead is then luck, and a lower loss only means
 * more cautious predictions.
 */
const LEAD_WITHOUT_SIGNAL = 4;
/** With fewer members, half of them are too often all poor. */
const FEWEST_TO_BAG = 6;

/** The combiners to compare, with or without pruning of similar members, simplest first. */
export function contestantsFor(spec: BlendSpec, members: number): Contestant[] {
  const bags = members >= FEWEST_TO_BAG || spec.combiners.length === 1;
  const combiners = spec.combiners.filter((name) => bags || name !== "bagged");
  if (members === 1 && combiners.includes("best")) return [{ combiner: "best", pruned: false }];
  // Only the two simplest combiners run both with and without pruning. That shows whether pruning hurts,
  // without fitting the costly ones twice.
  // `by_error` is never pruned: a panel's members all look alike, because its series differ so much in size.
  // Nor is `bagged`, which shares weight among look-alikes.
  const neverPruned: string[] = ["best", "by_error", "bagged"];
  const twinned: string[] = combiners
    .filter((name) => !neverPruned.includes(name) && name !== "rank_mean")
    .slice(0, 2);
  return combiners.flatMap((combiner) =>
    (twinned.includes(combiner) ? [true, false] : [!neverPruned.includes(combiner)]).map((pruned) => ({
      combiner,
      pruned,
    })),
  );
}

function concatenate<Values extends Float64Array | Int32Array>(parts: readonly Values[]): Values {
  const whole = new (parts[0].constructor as new (length: number) => Values)(
    sum(parts.map(({ length }) => length)),
  );
  parts.reduce((start, part) => (whole.set(part, start), start + part.length), 0);
  return whole;
}

/** Returns a function that says by how many standard errors one set of answers beats another. */
function comparer(metric: Metric, target: Target): (ours: Decided, theirs: Decided) => number {
  const replicate = replicator(metric, target);
  const known = new Map<Decided, number[]>();
  return (...pair) => {
    const [ours, theirs] = pair.map((answers) => cached(known, answers, () => replicate(answers)));
    const gaps = ours.map((value, at) => merit(metric, value - theirs[at]));
    if (Math.abs(sum(gaps)) <= 1e-12 * Math.abs(sum(ours))) return 0;
    return sum(gaps) / gaps.length / standardError(gaps) || 0;
  };
}

/**
 * Picks the winner. Each contestant in turn challenges the best so far, on the answers of all the rehearsals
 * together.
 */
export function judge(
  spec: BlendSpec,
  contestants: readonly Contestant[],
  rehearsals: readonly Rehearsal[],
): Verdict {
  const { metric } = spec;
  if (rehearsals.length === 0) return { winner: contestants[0], standings: () => [] };
  const entries = contestants.flatMap((contestant, at) => {
    if (at > 0 && rehearsals.every(({ answers }) => answers[at] === answers[at - 1])) return [];
    const values = concatenate(rehearsals.map(({ answers }) => answers[at].values));
    return [{ contestant, values, labels: concatenate(rehearsals.map(({ answers }) => answers[at].labels)) }];
  });
  const target = {
    task: rehearsals[0].target.task,
    values: concatenate(rehearsals.map((rehearsal) => rehearsal.target.values)),
    weights: concatenate(
      rehearsals.map((rehearsal) => rehearsal.target.weights ?? relativeWeights(rehearsal.target)),
    ),
  };
  const byMetric = comparer(metric, target);
  const loss = tieBreakingLoss(target.task, metric);
  const byLoss = metric === loss ? byMetric : comparer(loss, target);
  const hasNoSignal = isGuesswork(
    spec,
    target,
    entries.map(({ values }) => values),
  );
  // Labels and ranks discard most of the information in a prediction, so a near tie on the metric goes to the
  // lower smooth loss.
  const winner = entries.reduce((leader, challenger) => {
    const lead = byMetric(challenger, leader);
    if (hasNoSignal) return lead > LEAD_WITHOUT_SIGNAL ? challenger : leader;
    // Over many tables `bagged` beats the plain blends, so it need only not be clearly behind them on this one.
    const needed = challenger.contestant.combiner === "bagged" ? -TOLERABLE_LAG : SMOOTH_LEAD;
    const wins = lead > CLEAR_LEAD || (lead > -TOLERABLE_LAG && byLoss(challenger, leader) > needed);
    return wins ? challenger : leader;
  });
  return {
    winner: winner.contestant,
    standings: () => entries.map((entry) => ({ ...entry.contestant, score: measure(metric, entry, target) })),
  };
}
