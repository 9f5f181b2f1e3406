import type { CellCounts, Hash } from "@foldfarm/formats";
import { kindOf } from "@foldfarm/jobs";
import type { RunJob, WorkAhead } from "./run-job.ts";

interface Pace {
  /** The forecast seconds of the cells that remain, and of those that are done. */
  ahead: number;
  behind: number;
  /** The seconds that the finished cells really took. */
  measured: number;
}

/** Counts a run's cells as they finish or fail, in constant time for each. */
export class Progress {
  readonly cells = { trained: 0, reused: 0, failed: 0 } satisfies CellCounts;
  total = 0;
  private readonly paces = new Map<string | undefined, Pace>();
  private readonly trained = new Set<Hash>();
  /** The unfinished cells. One that two members share is trained once, and so is here once. */
  private readonly open = new Map<Hash, RunJob>();

  constructor(private readonly run: string) {}

  opened(runJob: RunJob): void {
    if (!kindOf(runJob.job).isCell) return;
    this.total++;
    if (this.open.has(runJob.key)) return;
    this.open.set(runJob.key, runJob);
    this.paceOf(runJob).ahead += runJob.seconds;
  }

  settled(runJob: RunJob): void {
    if (!kindOf(runJob.job).isCell) return;
    const pace = this.paceOf(runJob);
    const forecast = runJob.seconds;
    if (this.open.get(runJob.key) === runJob) {
      this.open.delete(runJob.key);
      pace.ahead -= forecast;
    }
    if (!runJob.shard) {
      if (runJob.state === "failed") this.cells.failed++;
      else this.total--;
      return;
    }
    pace.behind += forecast;
    pace.measured += runJob.shard.seconds;
    // Two members can share a cell, which was then trained for the first and is reused by the second.
    const isNew = runJob.shard.run === this.run && !this.trained.has(runJob.key);
    if (isNew) this.trained.add(runJob.key);
    this.cells[isNew ? "trained" : "reused"]++;
  }

  get ahead(): WorkAhead {
    return { cells: this.open.size, seconds: this.secondsAhead() };
  }

  /**
   * The CPU seconds that remain: the learners' forecasts, each corrected by how long the member's cells have
   * taken.
   */
  private secondsAhead(): number | undefined {
    const paces = [...this.paces.values()];
    const sum = (part: (pace: Pace) => number) => paces.reduce((total, pace) => total + part(pace), 0);
    const overall = sum((pace) => pace.measured) / sum((pace) => pace.behind);
    if (!Number.isFinite(overall)) return undefined;
    return sum((pace) => pace.ahead * (pace.behind > 0 ? pace.measured / pace.behind : overall));
  }

  private paceOf({ scheduling }: RunJob): Pace {
    let pace = this.paces.get(scheduling.place?.member);
    if (!pace) this.paces.set(scheduling.place?.member, (pace = { ahead: 0, behind: 0, measured: 0 }));
    return pace;
  }
}
