/** Forecasts of the work that the aggregator does, which no number of workers shortens. */
import { outputCount } from "@foldfarm/core";
import type { Scope } from "../scope.ts";

/** Blending the portfolio's members may take this share of a budget, within these limits on their number. */
const BLEND = { share: 0.03, fewest: 48, most: 200 };

/** The report's explanation predicts about the same number of rows whatever the table. */
const EXPLANATION_SECONDS = 0.2;

const valuesOf = ({ tables }: Scope): number =>
  tables.train.facts.rows * outputCount(tables.train.facts.task);

function blendSecondsAMember(scope: Scope): number {
  return 0.01 + 1.2e-6 * Math.min(valuesOf(scope), 120_000) + 1e-7 * valuesOf(scope);
}

/** A regression's intervals need a few small boosters, which train on a limited number of cells. */
function calibrationSeconds({ tables }: Scope): number {
  const { task, rows, columns } = tables.train.facts;
  return task.kind === "regression" ? 1e-6 * Math.min(rows * columns.length, 600_000) : 0;
}

/** The time that the run needs after training: to blend, inspect the blend and write the files. */
export function closingSeconds(members: number, scope: Scope): number {
  const { train, unseen } = scope.tables;
  const testValues = unseen.reduce((sum, test) => sum + test.rows, 0) * outputCount(train.facts.task);
  return (
    0.8 +
    EXPLANATION_SECONDS +
    calibrationSeconds(scope) +
    1.5e-6 * (valuesOf(scope) + testValues) +
    members * blendSecondsAMember(scope)
  );
}

/** How many of the portfolio's members the final blend takes. */
export function mostBlended(budget: number, scope: Scope): number {
  const affordable = Math.floor((BLEND.share * budget) / blendSecondsAMember(scope));
  return Math.min(Math.max(affordable, BLEND.fewest), BLEND.most);
}

/** The time to average a finished member's predictions and add it to the running blend. */
export function joiningSeconds(scope: Scope): number {
  return 0.04 + 2e-7 * valuesOf(scope);
}
