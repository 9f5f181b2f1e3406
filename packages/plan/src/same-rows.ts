import { hasOppositePositive } from "@foldfarm/core";
import { hashJson, type RunResult } from "@foldfarm/formats";

/** What decides a run's rows and their targets, apart from the order of its classes. */
function sourceOfRows({ lock: { data, folds }, uploads }: RunResult): unknown[] {
  const file = uploads.find(({ path }) => path === data.train)?.blob;
  return [file, data.target, data.id, data.weight, data.missing, folds.holdout ? folds : undefined];
}

/**
 * Whether two runs' members can be blended. If their positive classes differ, so do their row hashes, and the
 * settings are compared instead.
 */
export function haveSameRows(run: RunResult, other: RunResult): boolean {
  return hasOppositePositive(run.summary.task, other.summary.task)
    ? hashJson(sourceOfRows(run)) === hashJson(sourceOfRows(other))
    : run.rowsHash === other.rowsHash;
}
