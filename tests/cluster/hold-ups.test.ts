import { expect, test } from "vitest";
import { BareFarm } from "./support/bare-farm.ts";
import { isRunning, withPrograms } from "./support/programs.ts";
import { logOf } from "./support/service.ts";
import { until } from "./support/wait.ts";
import { probe } from "./support/workspace.ts";

withPrograms("a slow worker", ["valkey-server"], () => {
  const bare = new BareFarm("1s");
  const { workspace } = bare;

  test("an idle worker copies a slow worker's cell, and the original is stopped", async () => {
    const slow = await bare.addWorker("", { PROBE_IS_SLOW: "for ever" });
    const run = await bare.run([probe("raced")]);
    const stuck = await workspace.started(0);
    const quick = await bare.addWorker();
    expect(await run.finished()).toMatchObject({ failedMembers: [], cells: { trained: 2 } });
    const starts = workspace.starts.filter(({ cell }) => cell === stuck.cell);
    expect(starts.map(({ worker }) => worker)).toEqual([slow.child.pid, quick.child.pid]);
    await until("the original is stopped", () => !isRunning(stuck.pid));
  });
});

withPrograms("hold-ups", ["valkey-server"], () => {
  const bare = new BareFarm();
  const { workspace } = bare;

  test("a hang in predict ends at the time limit", async () => {
    await bare.addWorker();
    const run = await bare.run([probe("stuck", "hang in predict")], { limits: { timeoutSeconds: 3 } });
    expect(await run.ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("limits.timeoutSeconds"),
    });
    const failures = logOf(bare.farm.running("worker")[0]).filter(({ msg }) => msg === "job failed");
    expect(failures[0]).toMatchObject({ kind: "predict", failure: { kind: "timeout" } });
  });

  test("a cell that kills its worker fails after four deaths, and its neighbours finish", async () => {
    const flags = "--workers 4 --lock 1s --drain 0s";
    let worker = await bare.addWorker(flags);
    const run = await bare.run([probe("killer", "kill the worker"), probe("neighbour", "dawdle")]);
    let deaths = 0;
    // A dead worker is replaced, as a service manager would do.
    while (await Promise.race([worker.ended.then(() => true), run.ended.then(() => false)])) {
      expect(++deaths).toBeLessThanOrEqual(4);
      worker = await bare.farm.add("worker", flags);
    }
    expect(await run.finished()).toMatchObject({
      members: [{ name: "neighbour" }],
      failedMembers: [{ name: "killer", error: expect.stringContaining("Its worker died 4 times") }],
    });
    // The neighbour has two cells, so any further start was one that died with its worker.
    const starts = bare.farm.services
      .flatMap(logOf)
      .filter(({ msg, kind }) => msg === "job started" && kind === "fit");
    expect(starts.filter(({ member }) => member === "neighbour").length).toBeGreaterThan(2);
  });

  test("a cancelled run's jobs stop with no scheduler", async () => {
    const worker = await bare.addWorker();
    workspace.hold();
    const run = await bare.run([probe("orphaned")]);
    const held = await workspace.started(0);
    const [scheduler] = bare.farm.running("scheduler");
    scheduler.child.kill("SIGTERM");
    await scheduler.ended;
    expect((await bare.farm.cli(`cancel ${run.id}`).ended).status).toBe(0);
    const stopped = () => logOf(worker).filter(({ msg }) => msg === "job stopped");
    await until("the running cell and the queued one are stopped", () => stopped().length === 2);
    expect([isRunning(held.pid), workspace.starts.length]).toEqual([false, 1]);
  });
});
