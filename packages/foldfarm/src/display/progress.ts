import { allRemarks, type Finding, plainNote } from "@foldfarm/core";
import type { RunStatus } from "@foldfarm/formats";
import { createLogUpdate } from "log-update";
import prettyMs from "pretty-ms";
import { formatFinding } from "./findings.ts";
import { formatScore, plain } from "./text.ts";

const BAR_WIDTH = 24;
const LOG_INTERVAL_MS = 5000;
/**
 * An obstacle is shown only once it has lasted this long, because workers take a moment to join at the start.
 */
const OBSTACLE_PATIENCE_MS = 2500;

const duration = (ms: number): string => prettyMs(Math.max(ms, 0), { secondsDecimalDigits: 0, unitCount: 2 });

export function describeProgress({
  cells,
  budgetSeconds,
  etaSeconds,
  state,
  seconds,
  metric = "score",
  soFar,
}: RunStatus): string {
  const elapsed = duration(1000 * seconds);
  if (!cells) return `${state}, ${elapsed}`;
  const { total, trained, reused, failed, running } = cells;
  const done = trained + reused + failed;
  const isBlending = done === total && budgetSeconds === undefined;
  const stage =
    total === 0
      ? "reading the data"
      : isBlending
        ? "blending"
        : running > 0
          ? `${running} running`
          : "training";
  return [
    total > 0 && `${done}/${total} cells`,
    reused > 0 && `${reused} reused`,
    failed > 0 && `${failed} failed`,
    state === "running" ? stage : state,
    soFar && `${metric} ${formatScore(soFar.blend)} so far`,
    elapsed,
    etaSeconds !== undefined && `ETA ${duration(Math.ceil(etaSeconds) * 1000)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** How much of the run is done, from 0 to 1. */
export function progressShare({ cells, budgetSeconds, seconds }: RunStatus): number {
  const ofCells = cells?.total ? (cells.trained + cells.reused + cells.failed) / cells.total : 0;
  return budgetSeconds ? Math.min(seconds / budgetSeconds, 1) : ofCells;
}

function bar(status: RunStatus): string {
  return "█".repeat(Math.round(BAR_WIDTH * progressShare(status))).padEnd(BAR_WIDTH, "░");
}

/** Picks what a user should be told from a run's statuses. */
export class RunRemarks {
  private readonly said = new Set<string>();
  private obstacle?: { readonly text: string; readonly since: number };

  /** The notes, findings and lasting obstacles that no earlier status had. */
  takeNew(status: RunStatus): Finding[] {
    const now = Date.now();
    if (this.obstacle?.text !== status.obstacle) {
      this.obstacle = status.obstacle === undefined ? undefined : { text: status.obstacle, since: now };
    }
    const obstacles =
      this.obstacle && now - this.obstacle.since > OBSTACLE_PATIENCE_MS ? [this.obstacle.text] : [];
    const remarks = [plainNote(`Run ${status.id}`), ...allRemarks(status), ...obstacles.map(plainNote)];
    const fresh = remarks.filter((remark) => !this.said.has(formatFinding(remark)));
    for (const remark of fresh) this.said.add(formatFinding(remark));
    return fresh;
  }
}

/** A live bar on a terminal, and a line now and then in a log. Notes and obstacles are printed once. */
export class ProgressDisplay {
  private readonly live = process.stderr.isTTY ? createLogUpdate(process.stderr) : undefined;
  private readonly remarks = new RunRemarks();
  private loggedAt = Date.now();

  /** Prints a line above the bar. */
  readonly say = (text: string): void => {
    this.live?.clear();
    process.stderr.write(`${plain(text)}\n`);
  };

  readonly show = (status: RunStatus): void => {
    const now = Date.now();
    for (const remark of this.remarks.takeNew(status)) this.say(formatFinding(remark));
    if (this.live) {
      this.live(`${bar(status)} ${describeProgress(status)}`);
    } else if (now - this.loggedAt > LOG_INTERVAL_MS) {
      this.loggedAt = now;
      process.stderr.write(`${describeProgress(status)}\n`);
    }
  };

  close(): void {
    this.live?.clear();
    this.live?.done();
  }
}
