import { basename } from "node:path";
import { bySeverity, type Finding } from "@foldfarm/core";
import { BUILT_IN_ENGINE, type RunStatus } from "@foldfarm/formats";
import { runningSeconds, type RunRecord } from "@foldfarm/store";
import type { Backlog } from "./backlog.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { describeChangedEngine } from "./engines.ts";
import { wasKilled } from "./killed-runs.ts";

export const QUEUE_SILENCE_MS = 5000;

function retryFindings({ undoneRetry }: RunRecord): Finding[] {
  if (!undoneRetry) return [];
  const { failure } = undoneRetry;
  return [
    {
      code: "retry-undone",
      severity: failure ? "warning" : "note",
      title: `The retry ${failure ? "failed" : "was cancelled"}, so the earlier result stands.`,
      text: failure?.message ?? "",
    },
  ];
}

/** A run's status from its journal alone, with no live progress. */
export function storedStatus(record: RunRecord): RunStatus {
  const { id, state, submittedAt, endedAt, error, setup, result } = record;
  const { train, target } = setup.experiment.data;
  const summary = result?.summary;
  const cells = summary && {
    ...summary.cells,
    running: 0,
    total: summary.cells.trained + summary.cells.reused + summary.cells.failed,
  };
  return {
    id,
    ...record.annotation,
    title: `${basename(train)}: ${[target].flat().join(", ")}`,
    state,
    submittedAt,
    endedAt,
    seconds: runningSeconds(record),
    cells,
    metric: summary?.metric ?? setup.experiment.metric,
    score: summary?.score.crossFitted,
    higherIsBetter: summary?.higherIsBetter,
    findings: bySeverity([...retryFindings(record), ...(summary?.findings ?? [])]),
    failedMembers: summary?.failedMembers ?? [],
    notes: summary?.notes ?? [],
    obstacle: wasKilled(record)
      ? "Its command was killed. Run that again to resume from its cells."
      : undefined,
    error,
  };
}

export function isQueueSilent({ heardAt }: Dispatcher): boolean {
  return heardAt !== undefined && Date.now() - heardAt > QUEUE_SILENCE_MS;
}

/** If the jobs in these backlogs cannot start, the reason. */
export function describeObstacle(dispatcher: Dispatcher, backlogs: readonly Backlog[]): string | undefined {
  if (isQueueSilent(dispatcher)) return "The queue does not answer, and the run waits for it.";
  const lane = backlogs.find((backlog) => backlog.slots === 0)?.lane;
  if (!lane || dispatcher.heardAt === undefined) return undefined;
  const { name, version } = lane.engine;
  if (lane.role === "aggregator") return 'No aggregator is connected. Start one with "foldfarm aggregator".';
  const changed = describeChangedEngine(lane.engine, dispatcher.workers);
  if (changed) return changed;
  const wants = [
    name !== BUILT_IN_ENGINE.name && `the engine ${name} ${version}`,
    lane.bytes > 0 && `${(lane.bytes / 2 ** 30).toFixed(1)} GB of memory`,
  ].filter(Boolean);
  const which = wants.length > 0 ? `one that has ${wants.join(" and ")}` : "one";
  return `No worker can take this run's jobs. Start ${which} with "foldfarm worker".`;
}
