import { allRemarks } from "@foldfarm/core";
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

function bar({ cells, budgetSeconds, seconds }: RunStatus): string {
  const ofCells = cells?.total ? (cells.trained + cells.reused + cells.failed) / cells.total : 0;
  const filled = Math.round(BAR_WIDTH * (budgetSeconds ? Math.min(seconds / budgetSeconds, 1) : ofCells));
  return "█".repeat(filled).padEnd(BAR_WIDTH, "░");
}

/** A live bar on a terminal, and a line now and then in a log. Notes and obstacles are printed once. */
export class ProgressDisplay {
  private readonly live = process.stderr.isTTY ? createLogUpdate(process.stderr) : undefined;
  private readonly said = new Set<string>();
  private obstacle?: { readonly text: string; readonly since: number };
  private loggedAt = Date.now();

  /** Prints a line above the bar, once. */
  readonly say = (text: string): void => {
    if (this.said.has(text)) return;
    this.said.add(text);
    this.live?.clear();
    process.stderr.write(`${plain(text)}\n`);
  };

  readonly show = (status: RunStatus): void => {
    const now = Date.now();
    if (this.obstacle?.text !== status.obstacle) {
      this.obstacle = status.obstacle === undefined ? undefined : { text: status.obstacle, since: now };
    }
    const obstacle =
      this.obstacle && now - this.obstacle.since > OBSTACLE_PATIENCE_MS ? [this.obstacle.text] : [];
    const remarks = allRemarks(status).map(formatFinding);
    for (const text of [`Run ${status.id}`, ...remarks, ...obstacle]) this.say(text);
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
