import { appendFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "../support/cli.ts";
import { BareFarm } from "./support/bare-farm.ts";
import { withPrograms } from "./support/programs.ts";
import { logged, logOf } from "./support/service.ts";
import { probe } from "./support/workspace.ts";

withPrograms("plug-ins and timings", ["valkey-server"], () => {
  const bare = new BareFarm();
  const { workspace } = bare;
  /** A folder of plug-ins that a case may edit. */
  const ownPlugins = () => {
    const folder = mkdtempSync(workspace.path("plugins-"));
    cpSync(workspace.env.FOLDFARM_PLUGINS, folder, { recursive: true });
    return { env: { FOLDFARM_PLUGINS: folder }, folder, probeFile: join(folder, "probe.ts") };
  };
  const invert = (file: string) =>
    writeFileSync(file, readFileSync(file, "utf8").replace("(centre - value)", "(value - centre)"));

  test("a plug-in that is edited under a worker never answers for its old version", async () => {
    const { env, probeFile } = ownPlugins();
    const original = readFileSync(probeFile);
    const worker = await bare.addWorker("", env);
    workspace.hold();
    const run = await bare.run([probe("edited")]);
    await workspace.started(0);
    invert(probeFile);
    workspace.release();
    await bare.farm.api.statusWhen(run.id, "the run waits for its own version", ({ obstacle }) =>
      obstacle?.includes("plugin:probe has changed since this run was submitted"),
    );
    expect(logOf(worker).filter(({ msg, kind }) => msg === "job finished" && kind === "fit")).toEqual([]);

    // A new run gets the new code, whose ranking is the wrong way round.
    expect((await bare.finish([probe("edited")])).members[0].score).toBeLessThan(0.4);
    writeFileSync(probeFile, original);
    const again = await bare.finish([probe("edited")]);
    expect(again.members[0].score).toBeGreaterThan(0.6);
    expect((await run.finished()).members[0].score).toBe(again.members[0].score);
  });

  test("a local run whose plug-in is edited ends, and says why", async () => {
    const { env, probeFile } = ownPlugins();
    workspace.hold();
    const file = workspace.experiment({ members: [probe("local")] });
    const run = start(workspace.folder, `run ${file} --workers 1 --store local`, {
      ...workspace.env,
      ...env,
    });
    await workspace.started(0);
    invert(probeFile);
    workspace.release();
    expect(await run.ended).toMatchObject({ status: 2, stderr: expect.stringContaining("no longer has") });
  });

  test("plug-ins that fail to load are logged, and tried again", async () => {
    const { env, folder, probeFile } = ownPlugins();
    const [ready, tried] = ["ready", "tried"].map((name) => JSON.stringify(join(folder, name)));
    writeFileSync(
      join(folder, "late.ts"),
      `require("node:fs").readFileSync(${ready});
      export default { higherIsBetter: true, needs: "labels", score: () => 1 };`,
    );
    appendFileSync(
      probeFile,
      `if (!existsSync(${tried})) { appendFileSync(${tried}, ""); throw new Error("Not yet."); }`,
    );
    const worker = await bare.addWorker("", env);
    expect(await logged(worker, "a plug-in failed to load; it will be tried again")).toMatchObject({
      plugin: "plugin:late",
      reason: expect.stringContaining("ENOENT"),
    });
    writeFileSync(join(folder, "ready"), "");
    expect(await bare.finish([probe("flaky")], { metric: "late" })).toMatchObject({ failedMembers: [] });
    expect(worker.output.stderr).toContain("Not yet.");
  });

  test("each run times its models again, and reuses the rest", async () => {
    const worker = await bare.addWorker();
    const settings = { deployable: { megabytes: 100, milliseconds: 1000 } };
    await bare.finish([{ learner: "linear" }], settings);
    const { cells } = await bare.finish([{ learner: "linear" }], settings);
    const timings = () => logOf(worker).filter(({ msg, kind }) => msg === "job finished" && kind === "time");
    expect([timings().length, cells.trained]).toEqual([2, 0]);
  });
});
