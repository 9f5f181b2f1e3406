import { canServe } from "@foldfarm/queue";
import type { Backlog } from "./backlog.ts";
import type { Dispatcher } from "./dispatcher.ts";
import type { Owner, WorkAhead } from "./run-job.ts";

/**
 * The time until a run's cells are trained, on slots that it shares with `rivals`. Runs take turns by the cell, so
 * each rival trains as many cells as this run does, or all that it has. Undefined if any run's pace is unknown.
 */
export function secondsLeft(own: WorkAhead, rivals: readonly WorkAhead[], slots: number): number | undefined {
  let [cells, seconds] = [0, 0];
  for (const run of [own, ...rivals].filter((each) => each.cells > 0)) {
    if (run.seconds === undefined) return undefined;
    const turns = Math.min(run.cells, own.cells);
    cells += turns;
    seconds += (run.seconds * turns) / run.cells;
  }
  return cells > 0 && slots > 0 ? seconds / Math.min(slots, cells) : undefined;
}

/** `backlogs` are those that hold the run's jobs. Its rivals are the runs in any lane that the same workers serve. */
export function etaOf(
  run: Owner,
  backlogs: readonly Backlog[],
  { workers, lanes }: Dispatcher,
): number | undefined {
  const own = backlogs.filter(({ lane }) => lane.role === "worker");
  const serving = workers.filter((worker) => own.some(({ lane }) => canServe(worker, lane)));
  const shared = lanes.filter(({ lane }) => serving.some((worker) => canServe(worker, lane)));
  const rivals = [...new Set(shared.flatMap(({ owners }) => owners))].filter(
    (other) => other !== run && !other.isPaused,
  );
  const slots = Math.max(0, ...own.map((backlog) => backlog.slots));
  return secondsLeft(
    run.workAhead,
    rivals.map(({ workAhead }) => workAhead),
    slots,
  );
}
