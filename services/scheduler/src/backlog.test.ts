import { BUILT_IN_ENGINE, type Job } from "@foldfarm/formats";
import { laneFor } from "@foldfarm/queue";
import { expect, test } from "vitest";
import { Backlog } from "./backlog.ts";
import { type Owner, RunJob } from "./run-job.ts";

const lane = laneFor({ version: "1", store: "s" }, { role: "worker", engine: BUILT_IN_ENGINE, bytes: 0 });
let sequence = 0;

const newRun = (isPaused: boolean): Owner => ({ id: "run", isPaused, onOutcome() {} });

function ask(backlog: Backlog, owner: Owner, seconds: number, priority = 1): RunJob {
  const runJob = new RunJob("key", {} as Job, { priority }, owner, lane, {}, seconds, sequence++);
  backlog.add(runJob);
  return runJob;
}

/** Takes the next jobs as the dispatcher would, and returns their forecasts. */
function drain(backlog: Backlog, count: number): (number | undefined)[] {
  return Array.from({ length: count }, () => {
    const runJob = backlog.next();
    if (runJob) backlog.countEnqueued(runJob.owner, 1);
    return runJob?.seconds;
  });
}

test("within a run, jobs that others wait for go first, then the longest cells", () => {
  const [backlog, run] = [new Backlog(lane, 1), newRun(false)];
  for (const seconds of [5, 90, 20]) ask(backlog, run, seconds);
  ask(backlog, run, 1, 0);
  backlog.remove(ask(backlog, run, 999));
  expect(drain(backlog, 5)).toEqual([1, 90, 20, 5, undefined]);
});

test("a newcomer is served until it has its share, and a paused run not at all", () => {
  const backlog = new Backlog(lane, 4);
  const [sweep, small, paused] = [false, false, true].map(newRun);
  for (let cell = 0; cell < 100; cell++) ask(backlog, sweep, 100);
  ask(backlog, paused, 7);
  drain(backlog, 2);
  for (let cell = 0; cell < 4; cell++) ask(backlog, small, 1);
  expect(drain(backlog, 7)).toEqual([1, 1, 100, 1, 100, 1, 100]);
  expect(backlog.size).toBe(104);
});

test("a job that is removed and added again is given out once", () => {
  const backlog = new Backlog(lane, 1);
  const runJob = ask(backlog, newRun(false), 5);
  ask(backlog, runJob.owner, 1);
  backlog.remove(runJob);
  backlog.add(runJob);
  expect(drain(backlog, 3)).toEqual([5, 1, undefined]);
});
