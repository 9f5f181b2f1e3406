import { expect, test, vi } from "vitest";
import { MemoryPool } from "./memory-pool.ts";

const [worker, aggregator] = [{}, {}];
const job = (bytes: number, group = `of ${bytes}`) => ({ group, bytes });
/** The service itself takes 100 of the 1,000. */
const newPool = () => new MemoryPool(1000, () => 100);

test("jobs fit until their forecasts fill the pool, and a lone job always does", () => {
  const pool = newPool();
  expect(pool.fits(job(5000), worker)).toBe(true);
  const [first] = [400, 400].map((bytes) => pool.reserve(job(bytes), vi.fn()));
  expect([100, 101].map((bytes) => pool.fits(job(bytes), worker))).toEqual([true, false]);
  first.release();
  expect(pool.fits(job(500), worker)).toBe(true);
});

test("a job that outgrows its forecast raises the forecasts of its like, and of no others", () => {
  const pool = newPool();
  pool.reserve(job(100, "greedy"), vi.fn()).measure(500, 500);
  expect(["greedy", "other"].map((group) => pool.fits(job(100, group), worker))).toEqual([false, true]);
});

test("when jobs outgrow the pool, the newest are stopped until the rest fit, but never the oldest", () => {
  const pool = newPool();
  const evicted: number[] = [];
  const jobs = [0, 1, 2].map((age) => pool.reserve(job(100), () => evicted.push(age)));
  for (const each of jobs) each.measure(400, 400);
  expect(evicted).toEqual([2]);
  jobs[0].measure(5000, 5000);
  expect(evicted).toEqual([2, 1]);
});

test("idle processes make way, the least recently used first", () => {
  const pool = newPool();
  const idle = [0, 1].map(() => ({ bytes: 300, isAlive: true, kill: vi.fn(() => Promise.resolve()) }));
  for (const each of idle) pool.park(each);
  pool.reserve(job(500), vi.fn()).measure(100, 0);
  expect(idle.map(({ kill }) => kill.mock.calls.length)).toEqual([1, 0]);
});

test("of two services that wait for memory, the first is served first", () => {
  const pool = newPool();
  const running = pool.reserve(job(800), vi.fn());
  pool.waitFor(job(600), aggregator);
  pool.waitFor(job(800), worker);
  running.release();
  expect([pool.fits(job(800), worker), pool.fits(job(600), aggregator)]).toEqual([false, true]);
  pool.waitFor(undefined, aggregator);
  expect(pool.fits(job(800), worker)).toBe(true);
});
