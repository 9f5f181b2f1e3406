import { power } from "@foldfarm/core";
import type { Failure } from "@foldfarm/formats";

const TRIES: Record<Failure["kind"], number> = {
  input: 1,
  timeout: 1,
  memory: 1,
  lethal: 1,
  error: 3,
  crash: 3,
  // These are retried for ever. Otherwise a run's result would depend on whether the store happened to fail.
  storage: Infinity,
  damaged: Infinity,
};
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

/** If the job has used up its tries for some kind of failure, returns the latest such failure. */
export function finalFailure(failures: readonly Failure[]): Failure | undefined {
  return failures.findLast(
    ({ kind }) => failures.filter((other) => other.kind === kind).length >= TRIES[kind],
  );
}

export function backOffMs(tries: number): number {
  return Math.min(FIRST_DELAY_MS * power(2, tries - 1), LONGEST_DELAY_MS);
}
