import type { Failure } from "@foldfarm/formats";

const TRIES: Record<Failure["kind"], number> = {
  input: 1,
  timeout: 1,
  memory: 1,
  error: 3,
  crash: 3,
  // Giving up on these would make a run's answer depend on the store's luck.
  storage: Infinity,
  damaged: Infinity,
};
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

/** The failure that ends a job, if its failures so far do. */
export function finalFailure(failures: readonly Failure[]): Failure | undefined {
  return failures.findLast(
    ({ kind }) => failures.filter((other) => other.kind === kind).length >= TRIES[kind],
  );
}

export function backOffMs(tries: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** (tries - 1), LONGEST_DELAY_MS);
}
