import { BUILT_IN_ENGINE, type Job } from "@foldfarm/formats";
import { laneFor, type WorkerInfo } from "@foldfarm/queue";
import { expect, test } from "vitest";
import { type Owner, RunJob } from "./run-job.ts";
import { Stragglers } from "./stragglers.ts";

const FARM = { version: "1", store: "s" };
const lane = laneFor(FARM, { role: "worker", engine: BUILT_IN_ENGINE, bytes: 0 });
const owner: Owner = { id: "run", isPaused: false, onOutcome() {} };
const FORECAST_SECONDS = 10;
const cell = new RunJob("cell", { kind: "fit" } as Job, {}, owner, lane, {}, FORECAST_SECONDS, 0);
const RUNNING = { key: cell.key, since: 0, slots: 1 };

function worker(id: string, running: WorkerInfo["running"] = [], more: Partial<WorkerInfo> = {}): WorkerInfo {
  return { ...FARM, id, role: "worker", slots: 2, bytes: 1, engines: { builtin: "1" }, running, ...more };
}

/** The seconds of the first minute at which the cell is copied, if the workers keep reporting the same jobs. */
function copyTimes(workers: WorkerInfo[], siblingSeconds: number[], isAwaited = false): number[] {
  const stragglers = new Stragglers(2000);
  for (const seconds of siblingSeconds) stragglers.recordDuration(cell, seconds);
  const demand = { isAwaited: () => isAwaited, jobToCopy: () => cell };
  return [...Array(60).keys()].filter((second) => {
    const reports = workers.map((each) => ({ reportedAt: second, ...each }));
    return stragglers.chooseCopies(reports, demand, 1000 * second).length > 0;
  });
}

test("a job is copied at twice its siblings' median, and ever more rarely while no copy starts", () => {
  const workers = [worker("slow", [RUNNING]), worker("idle")];
  expect(copyTimes(workers, [4, 300, 5])).toEqual([10, 20, 40]);
  expect(copyTimes(workers, [0.1])[0]).toBe(2);
  expect(copyTimes(workers, [])).toEqual([4 * FORECAST_SECONDS]);
});

test.each<[string, WorkerInfo[], boolean?]>([
  ["its own worker is the only one", [worker("slow", [RUNNING])]],
  ["the other lacks its engine", [worker("slow", [RUNNING]), worker("idle", [], { engines: {} })]],
  ["the other is draining", [worker("slow", [RUNNING]), worker("idle", [], { isDraining: true })]],
  ["the other has new work waiting", [worker("slow", [RUNNING]), worker("idle")], true],
  ["it may kill workers", [worker("slow", [{ ...RUNNING, isSuspect: true }]), worker("idle")]],
  ["its worker has fallen silent", [worker("dead", [RUNNING], { reportedAt: 0 }), worker("idle")]],
  ["the other has fallen silent", [worker("slow", [RUNNING]), worker("dead", [], { reportedAt: 0 })]],
  ["it has two copies", [...["a", "b", "c"].map((id) => worker(id, [RUNNING])), worker("idle")]],
])("a job is not copied when %s", (_, workers, isAwaited) => {
  expect(copyTimes(workers, [1], isAwaited)).toEqual([]);
});
