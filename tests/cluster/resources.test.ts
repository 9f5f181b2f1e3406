import { mkdtempSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { CLI } from "../support/cli.ts";
import { BareFarm } from "./support/bare-farm.ts";
import { createNamespace } from "./support/namespace.ts";
import { isRunning, NAMESPACES, withPrograms } from "./support/programs.ts";
import { launch } from "./support/servers.ts";
import { kill, logOf } from "./support/service.ts";
import { until } from "./support/wait.ts";
import { probe } from "./support/workspace.ts";

/** Long enough for a worker to look at the queue again, and start another cell if it meant to. */
const ANOTHER_LOOK_MS = 1200;

withPrograms("resources", ["valkey-server", "ip", "nsenter", "mount", NAMESPACES], () => {
  const bare = new BareFarm();
  const { workspace } = bare;
  const cellsStartedOn = (worker: Parameters<typeof logOf>[0]) =>
    logOf(worker).filter(({ msg, kind }) => msg === "job started" && kind === "fit");

  test("small forecasts add up, and cells that outgrow them take turns", async () => {
    // A probe cell is forecast at about 300 MB with its process, so two fit beside the worker itself.
    const worker = await bare.addWorker("--workers 6 --memory 900MB");
    workspace.hold();
    const modest = await bare.run([probe("modest", "", 2)]);
    await workspace.started(1);
    await sleep(ANOTHER_LOOK_MS);
    expect(cellsStartedOn(worker)).toHaveLength(2);
    workspace.release();
    await modest.finished();

    workspace.resetProbe();
    workspace.hold();
    const greedy = await bare.run([probe("greedy", "outgrow its forecast")]);
    await until("one cell is handed back", () => worker.output.stderr.includes("more memory than forecast"));
    await sleep(ANOTHER_LOOK_MS);
    expect(workspace.starts.filter(({ pid }) => isRunning(pid))).toHaveLength(1);
    workspace.release();
    expect((await greedy.finished()).failedMembers).toEqual([]);
  });

  test("a cell's threads take as many slots", async () => {
    const worker = await bare.addWorker("--workers 3");
    workspace.hold();
    const run = await bare.run([{ ...probe("threaded"), threads: 2 }]);
    await workspace.started(0);
    await sleep(ANOTHER_LOOK_MS);
    expect(cellsStartedOn(worker)).toMatchObject([{ slots: 2 }]);
    workspace.release();
    await run.finished();
    expect(workspace.starts.map(({ threads }) => threads)).toEqual([2, 2]);
  });

  test("a killed worker's folder is cleared by the next, and a live worker's is not", async () => {
    const env = { TMPDIR: mkdtempSync(workspace.path("tmp-")) };
    const folders = () => readdirSync(env.TMPDIR).filter((name) => name.startsWith("foldfarm-"));
    // An aggregator has no child process yet, which would otherwise remove the folder when its parent dies.
    const [dead, live] = await Promise.all([bare.farm.add("aggregator", "", env), bare.addWorker("", env)]);
    await kill(dead);
    expect(folders()).toHaveLength(2);
    const next = await bare.addWorker("", env);
    await until("it is cleared", () => !folders().some((name) => name.includes(`-${dead.child.pid}-`)));
    expect(
      folders()
        .map((name) => Number(name.split("-")[3]))
        .sort(),
    ).toEqual([live.child.pid, next.child.pid].sort());
  });

  test("a worker keeps to its container's limits", async ({ onTestFinished }) => {
    const host = await createNamespace();
    onTestFinished(() => host.kill());
    // The files stand in for a container's. Both versions are written, since the kernel decides which one is read.
    host.run(`mount -t tmpfs none /sys/fs/cgroup; cd /sys/fs/cgroup; mkdir cpu memory
      echo 50000 100000 > cpu.max; echo 50000 > cpu/cpu.cfs_quota_us; echo 100000 > cpu/cpu.cfs_period_us
      echo 1000000000 | tee memory.max > memory/memory.limit_in_bytes; ip link set lo up`);
    const command = [process.execPath, CLI, "serve", "--store", workspace.path("contained")];
    const service = launch([...host.machine, ...command], {
      PATH: process.env.PATH,
      TMPDIR: workspace.folder,
    });
    onTestFinished(() => service.kill());
    const started = await until("its worker starts", () => /^.*"worker started".*$/m.exec(service.output()));
    expect(JSON.parse(started[0])).toMatchObject({ slots: 1, bytes: 8e8 });
  });
});
