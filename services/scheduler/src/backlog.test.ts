import { BUILT_IN_ENGINE } from "@foldfarm/formats";
import { laneFor, type QueuedJob } from "@foldfarm/queue";
import { expect, test } from "vitest";
import { Backlog, type Owner, type Request } from "./backlog.ts";

const lane = laneFor({ version: "1", store: "s" }, BUILT_IN_ENGINE, 0);
let sequence = 0;

function ask(backlog: Backlog, owner: Owner, seconds: number, priority = 1): Request {
  const request = {
    owner,
    lane,
    ticket: {} as QueuedJob,
    priority,
    seconds,
    sequence: sequence++,
    settle() {},
  };
  backlog.add(request);
  return request;
}

/** The forecasts of the next requests, each charged as the dispatcher would. */
function drain(backlog: Backlog, count: number): (number | undefined)[] {
  return Array.from({ length: count }, () => {
    const request = backlog.next();
    if (request) backlog.charge(request.owner, 1);
    return request?.seconds;
  });
}

test("within a run, jobs that others wait for go first, then the longest cells", () => {
  const [backlog, run] = [new Backlog(lane, 1), { isPaused: false }];
  for (const seconds of [5, 90, 20]) ask(backlog, run, seconds);
  ask(backlog, run, 1, 0);
  backlog.remove(ask(backlog, run, 999));
  expect(drain(backlog, 5)).toEqual([1, 90, 20, 5, undefined]);
});

test("a newcomer is served until it has its share, and a paused run not at all", () => {
  const backlog = new Backlog(lane, 4);
  const [sweep, small, paused] = [false, false, true].map((isPaused) => ({ isPaused }));
  for (let cell = 0; cell < 100; cell++) ask(backlog, sweep, 100);
  ask(backlog, paused, 7);
  drain(backlog, 2);
  for (let cell = 0; cell < 4; cell++) ask(backlog, small, 1);
  expect(drain(backlog, 7)).toEqual([1, 1, 100, 1, 100, 1, 100]);
  expect(backlog.size).toBe(104);
});
