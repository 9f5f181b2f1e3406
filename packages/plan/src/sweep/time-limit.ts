import { secondsOf, type SweepSettings } from "@foldfarm/core";
import type { Clock } from "../farm.ts";

const FEWEST_IN_BATCH = 4;
/** With pruning, a trial has about this many cells training at once. */
const SLOTS_A_TRIAL = 2;

/**
 * A sweep's own `budget`. The journal keeps when the sweep started and which trials ended in time, so that a restarted
 * plan ends with the same ones.
 */
export class TimeLimit {
  private kept?: ReadonlySet<number>;
  private lastKept = Infinity;

  private constructor(
    private readonly choice: string,
    private readonly clock: Clock,
    private readonly deadline = Infinity,
    /** Set if there is no number of trials for the batch to follow from. It then suits the farm. */
    readonly batch?: number,
  ) {
    const kept = clock.chosen<number[]>(choice);
    if (kept) this.keep(kept);
  }

  static async start(
    sweep: string,
    { budget, trials, method }: SweepSettings,
    clock: Clock,
  ): Promise<TimeLimit> {
    const choice = `trials of ${sweep}`;
    if (budget === undefined) return new TimeLimit(choice, clock);
    const { deadline, batch } = await clock.choose(`start of ${sweep}`, {
      deadline: clock.seconds() + secondsOf(budget),
      batch: Math.max(FEWEST_IN_BATCH, Math.ceil(clock.slots() / SLOTS_A_TRIAL)),
    });
    return new TimeLimit(
      choice,
      clock,
      deadline,
      trials === undefined && method !== "grid" ? batch : undefined,
    );
  }

  /** Whether the time is up, and `end` has not yet been called. */
  get isDue(): boolean {
    return !this.kept && this.clock.seconds() >= this.deadline;
  }

  async end(ended: readonly number[]): Promise<void> {
    this.keep(await this.clock.choose(this.choice, [...ended]));
  }

  allows(trial: number): boolean {
    return this.kept?.has(trial) ?? true;
  }

  /** Whether this trial and all later ones are cut. */
  isPast(trial: number): boolean {
    return trial > this.lastKept;
  }

  private keep(trials: readonly number[]): void {
    this.kept = new Set(trials);
    this.lastKept = Math.max(...trials);
  }
}
