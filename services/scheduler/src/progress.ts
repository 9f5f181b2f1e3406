import type { CellCounts, Hash } from "@foldfarm/formats";
import type { Need } from "./need.ts";

interface Pace {
  /** Forecast seconds of the cells still to do, and of those done. */
  ahead: number;
  behind: number;
  /** What the done ones really took. */
  measured: number;
}

/** Counts a run's cells as they settle, at a constant cost for each. */
export class Progress {
  readonly cells = { trained: 0, reused: 0, failed: 0 } satisfies CellCounts;
  total = 0;
  private readonly paces = new Map<string | undefined, Pace>();
  private readonly trained = new Set<Hash>();

  constructor(private readonly run: string) {}

  opened(need: Need): void {
    if (need.job.kind !== "fit") return;
    this.total++;
    this.paceOf(need).ahead += need.demand.seconds ?? 0;
  }

  settled(need: Need): void {
    if (need.job.kind !== "fit") return;
    const pace = this.paceOf(need);
    const forecast = need.demand.seconds ?? 0;
    pace.ahead -= forecast;
    if (!need.shard) {
      if (need.state === "failed") this.cells.failed++;
      else this.total--;
      return;
    }
    pace.behind += forecast;
    pace.measured += need.shard.seconds;
    // Two members can share a cell, which was then trained for the first and is reused by the second.
    const isNew = need.shard.run === this.run && !this.trained.has(need.key);
    if (isNew) this.trained.add(need.key);
    this.cells[isNew ? "trained" : "reused"]++;
  }

  /** CPU seconds to go: the learners' forecasts, corrected by how each member's cells have really gone. */
  secondsAhead(): number | undefined {
    const paces = [...this.paces.values()];
    const sum = (part: (pace: Pace) => number) => paces.reduce((total, pace) => total + part(pace), 0);
    const overall = sum((pace) => pace.measured) / sum((pace) => pace.behind);
    if (!Number.isFinite(overall)) return undefined;
    return sum((pace) => pace.ahead * (pace.behind > 0 ? pace.measured / pace.behind : overall));
  }

  private paceOf({ demand }: Need): Pace {
    let pace = this.paces.get(demand.place?.member);
    if (!pace) this.paces.set(demand.place?.member, (pace = { ahead: 0, behind: 0, measured: 0 }));
    return pace;
  }
}
