import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { foldfarm, ROOT, scratchFolder } from "../support/cli.ts";
import { Farm, type Service } from "./support/farm.ts";
import { withPrograms } from "./support/programs.ts";
import { type QueueServer, startQueue } from "./support/servers.ts";
import { logged } from "./support/service.ts";
import { FOLDS, Workspace } from "./support/workspace.ts";

const readManifest = (path: string) => parse(readFileSync(join(ROOT, "infra", path), "utf8"));

test("every package of the engines is pinned as far as its version enters a hash", () => {
  const { dependencies } = readManifest("engines.yaml") as { dependencies: string[] };
  expect(dependencies.filter((spec) => !/^[\w-]+=\d+\.\d+\.\d+(=|$)/.test(spec))).toEqual(["python=3.11"]);
});

withPrograms("a deployed worker", ["valkey-server"], () => {
  const workspace = new Workspace(scratchFolder());
  const pod = readManifest("kubernetes/worker.yaml").spec.template.spec;
  const args: string[] = pod.containers[0].args;
  let queue: QueueServer;
  let farm: Farm;
  let worker: Service;

  beforeAll(async () => {
    mkdirSync(workspace.path("plugins"));
    writeFileSync(workspace.path("plugins/extra.py"), "def classifier(): pass\n");
    workspace.env.FOLDFARM_PLUGINS += `:${workspace.path("plugins")}`;
    queue = await startQueue("valkey-server");
    farm = new Farm(workspace, { queuePort: queue.port, store: workspace.path("store"), workers: 0 });
    await farm.complete();
    worker = await farm.add("worker", `--drain ${args[args.indexOf("--drain") + 1]}`, {
      NODE_OPTIONS: `--import ${new URL("support/fast-timers.mjs", import.meta.url).href}`,
    });
    await farm.joined([worker]);
  });
  afterAll(() => farm?.close().finally(() => queue.kill()));

  test("a Python plug-in with no environment says so, on a farm and on a laptop", async () => {
    const file = workspace.experiment({ members: [{ learner: "extra" }] });
    const endings = await Promise.all([
      farm.cli(`run ${file} --server ${farm.api.url} --out remote`).ended,
      foldfarm(workspace.folder, `run ${file} --workers 1 --out local`, workspace.env),
    ]);
    for (const { status, stderr } of endings) {
      expect(stderr).toMatch(/plug-in "extra"\. There is no engines environment.*foldfarm engines install/s);
      expect(status).toBe(2);
    }
  });

  test("scaling in lets a cell finish that needs half an hour more", async () => {
    workspace.hold(FOLDS - 1);
    const run = await farm.run(workspace.experiment({ members: [{ learner: "probe" }] }));
    await workspace.started(FOLDS - 1);
    worker.child.kill("SIGTERM");
    const { drainMs } = await logged(worker, "stopping");
    expect(pod.terminationGracePeriodSeconds * 1000).toBeGreaterThan(drainMs as number);
    // The worker's long timers run a thousand times too fast.
    await sleep(1800);
    workspace.release();
    expect((await worker.ended).status).toBe(0);
    await farm.add("worker");
    await run.finished();
    expect(workspace.starts).toHaveLength(FOLDS);
  });
});
