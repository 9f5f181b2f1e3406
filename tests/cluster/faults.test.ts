import { setTimeout as sleep } from "node:timers/promises";
import { decodeRecord, encodeRecord, type JournalEntry, keys } from "@foldfarm/formats";
import type { ContractOf } from "@foldfarm/jobs";
import { Journal, readPins } from "@foldfarm/store";
import { Redis } from "ioredis";
import { expect } from "vitest";
import { LOCK_MS } from "./support/farm.ts";
import { FaultSuite } from "./support/fault-suite.ts";
import { isRunning, withPrograms } from "./support/programs.ts";
import { startQueue } from "./support/servers.ts";
import { Api, kill, logged, logOf } from "./support/service.ts";
import { until } from "./support/wait.ts";
import { FOLDS, MEMBERS, PROBE, PROBE_CELLS } from "./support/workspace.ts";

withPrograms("faults", ["valkey-server", "weed"], () => {
  const suite = new FaultSuite();
  const { workspace } = suite;
  const restartScheduler = async (meanwhile?: () => Promise<unknown>) => {
    await kill(suite.farm.running("scheduler")[0]);
    await meanwhile?.();
    await suite.farm.complete();
  };
  /** The other worker must be free to take the cell over. */
  const untilTrainedAgain = async (held: Parameters<FaultSuite["timesTrained"]>[0]) => {
    workspace.release();
    await until("another worker trains the cell", () => suite.timesTrained(held) > 1);
  };

  suite.case("kill -9 of a worker", async (rng) => {
    const { run, held } = await suite.runUntilHeld(rng);
    await kill(suite.workerOf(held));
    await until("its training process has died with it", () => !isRunning(held.pid));
    await suite.expectSameBytes(run);
    expect(suite.timesTrained(held)).toBe(2);
  });

  suite.case("kill -9 of a training process", async (rng) => {
    const { run, held } = await suite.runUntilHeld(rng);
    process.kill(held.pid, "SIGKILL");
    await suite.expectSameBytes(run);
    expect(suite.timesTrained(held)).toBe(2);
  });

  suite.case("kill -9 of the scheduler", async (rng) => {
    const { run } = await suite.runUntilHeld(rng);
    // Cells finish while nobody hears of it.
    await restartScheduler(() => Promise.resolve(workspace.release()));
    await suite.expectSameBytes(run);
    suite.expectEachTrainedOnce();
  });

  suite.case("kill -9 of the scheduler in a sweep", async (rng) => {
    const sweep = { trials: 6, batch: 2, space: { slope: { from: -1, to: 2 } } };
    const file = workspace.experiment({ members: [{ learner: "probe", sweep }] });
    const bytes = await workspace.localBytes(file);
    // In the second batch, which is proposed from the first one's results.
    const { run } = await suite.runUntilHeld(rng, { file, after: 2 * FOLDS, before: 2 * FOLDS + 4 });
    await restartScheduler();
    expect((await suite.expectSameBytes(run, bytes)).sweeps[0].trials).toHaveLength(6);
    suite.expectEachTrainedOnce(workspace.starts.length);
  });

  suite.case("kill -9 of the scheduler under a budget", async () => {
    const portfolio = { learners: ["linear"], seeds: 1 };
    workspace.hold(PROBE_CELLS - 1);
    const run = await suite.farm.run(workspace.experiment({ members: [PROBE], budget: "10m", portfolio }));
    const choices = async () => [...(await Journal.open(suite.store, run.id)).record.choices];
    await workspace.started(PROBE_CELLS - 1);
    await until("a member is admitted", async () =>
      (await choices()).some(([name]) => name.startsWith("admit")),
    );
    await restartScheduler();
    workspace.release();
    expect((await run.finished()).members.length).toBeGreaterThan(1);
    // The clock chose the members, so it is the lock that a laptop must match.
    expect(workspace.bytesOf(run.out)).toEqual(await workspace.localBytes(`${run.out}/experiment.lock.yaml`));
  });

  suite.case("a scheduler down until after the budget has run out", async () => {
    const file = workspace.experiment({ members: [{ learner: "linear" }, PROBE], budget: "10m" });
    const { store } = suite;
    workspace.hold(PROBE_CELLS - 1);
    const run = await suite.farm.run(file);
    await workspace.started(PROBE_CELLS - 1);
    await until("one member is whole", async () => {
      const average = (await readPins(store, run.id)).find(({ kind }) => kind === "average");
      return average && store.readShard(average.key);
    });
    // The submission is dated back, in place of waiting for an hour.
    await restartScheduler(async () => {
      const key = keys.entry(run.id, 0);
      const entry = decodeRecord<JournalEntry>((await store.readBytes(key))!)!;
      await store.objects.write(key, encodeRecord({ ...entry, at: entry.at - 3_600_000 }));
    });
    expect((await run.finished()).members.map(({ name }) => name)).toEqual(["linear"]);
  });

  suite.case("kill -9 of the aggregator", async () => {
    const [aggregator] = suite.farm.running("aggregator");
    // It takes a job and cannot finish it.
    aggregator.links.store?.cut();
    const run = await suite.farm.run(suite.file);
    await until("it has a job", () => logOf(aggregator).some((record) => record.run === run.id));
    await kill(aggregator);
    await suite.farm.complete();
    await suite.expectSameBytes(run);
  });

  suite.case("a worker frozen past its lock, then woken", async (rng) => {
    const { run, held } = await suite.runUntilHeld(rng);
    const sleeper = suite.workerOf(held);
    sleeper.child.kill("SIGSTOP");
    await untilTrainedAgain(held).finally(() => sleeper.child.kill("SIGCONT"));
    await suite.expectSameBytes(run);
    await suite.farm.joined([sleeper]);
  });

  suite.case("Valkey restarted", async (rng) => {
    const { run } = await suite.runUntilHeld(rng);
    await suite.queue.kill();
    workspace.release();
    await suite.farm.api.statusWhen(run.id, "the run says why it waits", ({ obstacle }) =>
      obstacle?.includes("The queue does not answer"),
    );
    expect((await suite.farm.api.request("/readyz")).status).toBe(503);
    suite.queue = await startQueue("valkey-server", { port: suite.queue.port });
    await suite.expectSameBytes(run);
  });

  suite.case("Valkey flushed", async (rng) => {
    const { run } = await suite.runUntilHeld(rng);
    const redis = new Redis(suite.queue.url);
    await redis.flushall();
    redis.disconnect();
    await suite.expectSameBytes(run);
  });

  suite.case("a partition", async (rng) => {
    const { run, held } = await suite.runUntilHeld(rng);
    const linksOf = ({ links }: ReturnType<FaultSuite["workerOf"]>) => Object.values(links);
    const worker = suite.workerOf(held);
    for (const link of linksOf(worker)) link.cut();
    await untilTrainedAgain(held);
    // Then the scheduler, which so misses what the workers say.
    const schedulerLinks = linksOf(suite.farm.running("scheduler")[0]);
    for (const link of schedulerLinks) link.cut();
    for (const link of linksOf(worker)) link.mend();
    await until(
      "the scheduler notices",
      async () => (await suite.farm.api.request("/readyz")).status === 503,
    );
    for (const link of schedulerLinks) link.mend();
    await suite.expectSameBytes(run);
  });

  suite.case("S3 answering 503", async (rng) => {
    const { run } = await suite.runUntilHeld(rng);
    const links = suite.farm.services.map((service) => service.links.store!);
    const refuse = (share: number) => links.forEach((link) => (link.isBusy = () => rng.uniform() < share));
    try {
      refuse(1);
      workspace.release();
      await until("requests are refused", () => links.reduce((sum, link) => sum + link.refusals, 0) > 30);
      await suite.farm.api.statusWhen(run.id, "the run says why it waits", ({ obstacle }) =>
        obstacle?.includes("request rate"),
      );
      refuse(0.25);
      await suite.expectSameBytes(run);
    } finally {
      refuse(0);
    }
  });

  suite.case("truncated shards and blobs", async (rng) => {
    const { store } = suite;
    const truncate = async (key: string) => {
      const bytes = (await store.readBytes(key))!;
      await store.objects.write(key, bytes.subarray(0, rng.below(bytes.length)));
    };
    const { run } = await suite.runUntilHeld(rng, { after: 4 });
    const [first, second] = await until("two cells are stored", async () => {
      const pins = (await readPins(store, run.id)).filter(({ member }) => member === "probe");
      const cells = await Promise.all(
        pins.map(async ({ key }) => ({ key, shard: await store.readShard<ContractOf<"fit">>(key) })),
      );
      const stored = rng.shuffle(cells.filter(({ shard }) => shard));
      return stored.length >= 2 ? stored : undefined;
    });
    await truncate(keys.blob(second.shard!.blobs.oof));
    await restartScheduler(() => truncate(keys.shard(first.key)));
    await suite.expectSameBytes(run);
    expect(workspace.starts).toHaveLength(PROBE_CELLS + 2);
  });

  suite.case("two schedulers", async (rng) => {
    const { run, held } = await suite.runUntilHeld(rng);
    const second = await suite.farm.add("scheduler", "--port 0");
    await new Api(second.name).statusWhen(run.id, "both work on the run", ({ cells }) => cells?.total);
    // Both hear of this failure.
    process.kill(held.pid, "SIGKILL");
    await suite.expectSameBytes(run).finally(() => logged(second, "run ended").finally(() => kill(second)));
    expect(workspace.starts).toHaveLength(PROBE_CELLS + 1);
    const { failures } = (await Journal.open(suite.store, run.id)).record;
    expect([...failures.values()].map(({ size }) => size)).toEqual([1]);
  });

  suite.case("two runs sharing cells, and the first cancelled", async (rng) => {
    const file = workspace.experiment({ members: [MEMBERS[0]] });
    const { run: first } = await suite.runUntilHeld(rng, { file });
    const second = await suite.farm.run(suite.file);
    await suite.farm.api.statusWhen(second.id, "it wants the cells", ({ cells }) => cells?.total);
    await suite.farm.api.statusWhen(second.id, "it waits for one", ({ cells }) => cells?.running);
    await suite.farm.api.command(first.id, "cancel");
    await suite.expectSameBytes(second);
    suite.expectEachTrainedOnce();
  });

  suite.case("the same run submitted twice", async (rng) => {
    const [{ run }, twin] = await Promise.all([suite.runUntilHeld(rng), suite.farm.run(suite.file)]);
    const [one, other] = await Promise.all([run, twin].map((each) => suite.expectSameBytes(each)));
    suite.expectEachTrainedOnce();
    expect(one.cells.trained + other.cells.trained).toBe(one.cells.reused + other.cells.reused);
  });

  suite.case("a cell three times as long as its lock", async () => {
    // The last cell, so that an idle worker stands ready to take it over.
    workspace.hold(PROBE_CELLS - 1);
    const run = await suite.farm.run(suite.file);
    await workspace.started(PROBE_CELLS - 1);
    await sleep(3 * LOCK_MS);
    await suite.expectSameBytes(run);
    suite.expectEachTrainedOnce();
  });

  suite.case("gc beside a live run, with no grace", async (rng) => {
    const { run } = await suite.runUntilHeld(rng, { after: 3 });
    const stray = await suite.store.putFile(workspace.path(suite.file));
    const { status, stdout } = await suite.farm.cli("gc --older-than 0s --grace 0s --json").ended;
    expect([status, (JSON.parse(stdout) as { shards: number }).shards]).toEqual([0, 0]);
    expect(await suite.store.isIntact(stray)).toBe(false);
    await suite.expectSameBytes(run);
    suite.expectEachTrainedOnce();
  });
});
