import { BUILT_IN_ENGINE, hashBytes, type Job } from "@foldfarm/formats";
import { type Lane, laneFor, openQueue, type TakenJob } from "@foldfarm/queue";
import { expect, test } from "vitest";
import { Intake } from "./intake.ts";
import { MemoryPool } from "./memory-pool.ts";

const SLOTS = 2;
const laneOf = (store: string) =>
  laneFor({ version: "1", store }, { role: "worker", engine: BUILT_IN_ENGINE, bytes: 0 });

test("a job that needs every slot is not passed over for ever by small jobs of another lane", async ({
  onTestFinished,
}) => {
  const queue = await openQueue(undefined);
  onTestFinished(() => queue.close());
  const [narrow, wide] = ["narrow", "wide"].map(laneOf);
  const add = (lane: Lane, run: string, threads: number) =>
    queue.add(lane, {
      key: hashBytes(run),
      job: { kind: "fit" } as Job,
      run,
      place: {},
      limits: {},
      bytes: 0,
      threads,
    });
  for (let count = 0; count < 10; count++) await add(narrow, `small ${count}`, 1);
  await add(wide, "wide", SLOTS);

  const running: TakenJob[] = [];
  const started: string[] = [];
  const freeSlots = () => running.reduce((free, { threads }) => free - threads, SLOTS);
  const intake = new Intake(queue, new MemoryPool(Infinity), SLOTS, freeSlots);
  for (const lane of [narrow, wide]) intake.watch(lane);
  do {
    await running.shift()?.finish();
    while (freeSlots() > 0 && (await intake.takeOne((taken) => running.push(taken))))
      started.push(running.at(-1)!.run);
    expect(freeSlots()).toBeGreaterThanOrEqual(0);
  } while (running.length > 0);
  expect([started.length, started.indexOf("wide")]).toEqual([11, 3]);
});
