/** A tryout trains a member on its first fold, to learn whether the others are worth their time. */
import { foldRows } from "../tables.ts";
import type { Scope } from "../scope.ts";
import type { Option, PortfolioMember } from "./portfolio-member.ts";
import type { History } from "./started-members.ts";

/** A tryout takes as many folds as give it this many validation rows. */
const FEWEST_ROWS = 1000;
/** A preset's worth is what it adds to a small blend, and it adds less to a large one. So what a tryout has shown counts this much more. */
const MEASURED_FACTOR = 1.5;

/** Undefined if a tryout would save little, or if the folds go forward in time, since no span speaks for the others. */
export function tryoutFolds({ tables }: Scope): number | undefined {
  const folds = Math.ceil(FEWEST_ROWS / (tables.train.facts.rows - foldRows(tables)));
  return 2 * folds < tables.folds.length && tables.ties.times === undefined ? folds : undefined;
}

/** The member that a tryout would become. */
export function inFull({ name, recipe, view, settings }: PortfolioMember): PortfolioMember {
  return { name, recipe, view, settings };
}

/**
 * The members that could go on from their tryouts. What counts is what each might add to the blend, and not its own
 * loss, so a weak member goes on if its errors differ enough from the others'.
 */
export function afterTryouts(history: History): Option[] {
  return history.flatMap((started) => {
    const promise = started.score?.promise ?? 0;
    return promise > 0 ? [{ member: inFull(started), value: MEASURED_FACTOR * promise }] : [];
  });
}
