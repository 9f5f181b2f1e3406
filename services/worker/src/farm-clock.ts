import type { SchedulerInfo } from "@foldfarm/queue";

/** A scheduler's report may be several seconds old, so a smaller difference says nothing about the clocks. */
const TOLERANCE_MS = 10_000;

/** The time by the scheduler's clock. Shards are stamped with it, so that all workers' cells share one timeline. */
export class FarmClock {
  private offset = 0;

  readonly now = (): number => Date.now() + this.offset;

  setBy(schedulers: readonly SchedulerInfo[]): void {
    const time = schedulers.toSorted((a, b) => (a.id < b.id ? -1 : 1)).at(0)?.reportedAt;
    if (time !== undefined && Math.abs(time - this.now()) > TOLERANCE_MS) this.offset = time - Date.now();
  }
}
