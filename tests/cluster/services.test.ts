import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { VERSION } from "@foldfarm/formats";
import { openQueue, type WorkerInfo } from "@foldfarm/queue";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { Farm } from "./support/farm.ts";
import { isRunning, withPrograms } from "./support/programs.ts";
import { QUEUE_PASSWORD, type QueueServer, S3_SECRET, s3Environment, startQueue } from "./support/servers.ts";
import { Api, kill, logged, logOf, TOKEN } from "./support/service.ts";
import { promptly, until } from "./support/wait.ts";
import { FOLDS, PROBE, probe, Workspace } from "./support/workspace.ts";

withPrograms("services", ["valkey-server"], () => {
  const workspace = new Workspace(scratchFolder());
  let queue: QueueServer;
  let farm: Farm;
  beforeAll(async () => {
    queue = await startQueue("valkey-server");
    // The store is a folder: these settings are there only to be kept from jobs.
    const env = { ...s3Environment(queue.port), QUEUE_PASSWORD, AZURE_STORAGE_KEY: S3_SECRET };
    farm = new Farm(workspace, { queuePort: queue.port, store: workspace.path("store"), workers: 1, env });
  });
  beforeEach(({ onTestFailed }) => {
    onTestFailed(() => void process.stderr.write(farm.logs()));
    return farm.reset();
  });
  afterAll(() => farm?.close().finally(() => queue.kill()));

  const runOf = (...members: object[]) => farm.run(workspace.experiment({ members }));
  const heldRun = async (label: string) => {
    workspace.hold();
    return { run: await runOf(probe(label)), held: await workspace.started(0) };
  };
  const failuresOf = async (settings: object) => {
    const summary = await (await farm.run(workspace.experiment(settings))).finished();
    return {
      ...summary,
      errors: Object.fromEntries(summary.failedMembers.map(({ name, error }) => [name, error])),
    };
  };

  test("members that always fail are named, the rest blend, and a retry takes them in", async () => {
    const typo = { learner: "probe", name: "typo", params: { slop: 1 } };
    const members = [
      probe("thrower", "throw"),
      probe("crasher", "crash"),
      typo,
      PROBE,
      { learner: "linear" },
    ];
    const { run, errors, members: blended } = await failuresOf({ members, folds: { count: 2 } });
    expect(errors).toEqual({
      thrower: expect.stringContaining("told to fail"),
      crasher: expect.stringContaining("SIGKILL"),
      typo: expect.stringContaining('Did you mean "slope"'),
    });
    expect(blended.map(({ name }) => name)).toEqual(["probe", "linear"]);

    const failures = logOf(farm.running("worker")[0]).filter(({ msg }) => msg === "job failed");
    const mostTries = (member: string) =>
      Math.max(
        ...[0, 1].map((fold) => failures.filter((log) => log.member === member && log.fold === fold).length),
      );
    expect(["thrower", "crasher", "typo"].map(mostTries)).toEqual([3, 3, 1]);
    expect(failures[0]).toMatchObject({ run, job: expect.stringMatching(/^[0-9a-f]{64}$/), seed: 0 });

    writeFileSync(workspace.path("mended"), "");
    await farm.api.command(run, "retry");
    await farm.api.ended(run);
    const result = await farm.api.json(`/api/runs/${run}/result`);
    expect(result).toMatchObject({ summary: { failedMembers: [{ name: "typo" }] } });
  });

  test("under a budget too, a retry takes a failed member in", async () => {
    const members = [probe("late", "throw"), PROBE];
    const { run, errors } = await failuresOf({ members, folds: { count: 2 }, budget: "10m" });
    expect(Object.keys(errors)).toEqual(["late"]);
    writeFileSync(workspace.path("mended"), "");
    await farm.api.command(run, "retry");
    await farm.api.ended(run);
    expect(await farm.api.json(`/api/runs/${run}/result`)).toMatchObject({
      summary: { members: [{ name: "late" }, { name: "probe" }] },
    });
  });

  test("a cell that runs too long is stopped, and not tried again", async () => {
    const members = [probe("endless", "hang"), PROBE];
    // The other member is trained first, so that only one cell need meet so short a limit.
    await failuresOf({ members: [PROBE], folds: { count: 2 } });
    const { errors } = await failuresOf({ members, folds: { count: 2 }, limits: { timeoutSeconds: 1 } });
    expect(errors).toEqual({ endless: expect.stringContaining("limits.timeoutSeconds") });
    await until(
      "its processes are gone",
      () => !workspace.startsOf("endless").some(({ pid }) => isRunning(pid)),
    );
  });

  test("a cell that takes too much memory is stopped, with what it started counted in", async () => {
    const hogs = process.platform === "linux" ? ["hog", "hog in a child"] : ["hog"];
    const members = [...hogs.map((fault, index) => probe(`hog${index}`, fault)), PROBE];
    const { errors } = await failuresOf({ members, folds: { count: 2 }, limits: { memoryGb: 0.5 } });
    expect(Object.values(errors)).toEqual(hogs.map(() => expect.stringContaining("over 0.50 GB")));
  });

  test("cancel stops training", async () => {
    const { run, held } = await heldRun("cancelled");
    await promptly("From cancel to the end of training", async () => {
      await farm.api.command(run.id, "cancel");
      await until("training stops", () => !isRunning(held.pid));
    });
    expect(await run.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("was cancelled") });
    expect(workspace.starts).toHaveLength(1);
  });

  test("cancel also stops what an earlier scheduler started", async () => {
    const { run, held } = await heldRun("inherited");
    await kill(farm.running("scheduler")[0]);
    await farm.complete();
    await farm.api.statusWhen(run.id, "it is taken over", ({ cells }) => cells?.running);
    await farm.cli(`cancel ${run.id}`).ended;
    await until("training stops", () => !isRunning(held.pid));
    expect((await run.ended).status).toBe(1);
  });

  test("a small run is not stuck behind a large one", async () => {
    workspace.hold();
    const large = await runOf(probe("large", "", 300));
    await workspace.started(0);
    const small = await runOf(probe("small"));
    // A cell counts in the run's status at once, but joins the backlog only after a look in the store.
    const backlogJobs = async () => (await farm.api.json("/api/backlog")).jobs;
    await until(
      "the cells of both runs are in the backlog",
      async () => (await backlogJobs()) === 301 * FOLDS,
    );
    workspace.release();
    await small.finished();
    expect(workspace.starts.findLastIndex(({ label }) => label === "small")).toBeLessThan(4 * FOLDS);
    await farm.api.command(large.id, "cancel");
  });

  test("a run that no worker can take says so, and goes on when one joins", async () => {
    const { run } = await heldRun("stranded");
    const plain = await farm.add("worker", "", { FOLDFARM_PLUGINS: workspace.path("none") });
    await kill(farm.running("worker")[0]);
    await until("the command says so", () =>
      run.output.stderr.includes("one that has the engine plugin:probe"),
    );
    expect(logOf(plain).filter(({ kind }) => kind === "fit")).toEqual([]);
    await kill(plain);
    workspace.release();
    await farm.complete();
    await run.finished();
  });

  test("a cell waits for a worker whose memory it fits", async () => {
    const small = await farm.add("worker", "--memory 500MB");
    await kill(farm.running("worker")[0]);
    const run = await runOf({ learner: "realmlp", params: { width: 2048, layers: 4 } });
    await farm.api.statusWhen(run.id, "it says so", ({ obstacle }) => obstacle?.includes("GB of memory"));
    expect(logOf(small).filter(({ kind }) => kind === "fit")).toEqual([]);
    await farm.api.command(run.id, "cancel");
    await kill(small);
  });

  test("a worker of another version, or with another store, is turned away", async () => {
    const stray = await farm.cli("worker --store elsewhere", { FOLDFARM_QUEUE: queue.url }).ended;
    expect(stray).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("store is not the scheduler's"),
    });
    const otherFarm = await openQueue(`${queue.url}/1`);
    await otherFarm.board.announce(
      "schedulers",
      { id: "s", version: "99.0.0", store: "", lanes: [], runs: [] },
      600_000,
    );
    await otherFarm.close();
    const { status, stderr } = await farm.cli("worker", { FOLDFARM_QUEUE: `${queue.url}/1` }).ended;
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${VERSION} and the scheduler is 99.0.0`)]);
  });

  test("run --queue --workers 0 leaves the training to the farm's workers", async () => {
    const file = workspace.experiment({ members: [probe("attended")] });
    const { status } = await farm.cli(`run ${file} --workers 0 --out attended`, { FOLDFARM_QUEUE: queue.url })
      .ended;
    const workers = new Set(workspace.starts.map(({ worker }) => worker));
    expect([status, ...workers]).toEqual([0, farm.running("worker")[0].child.pid]);
  });

  test("SIGTERM lets a running cell finish, and takes no other", async () => {
    const { run } = await heldRun("drained");
    const [worker] = farm.running("worker");
    worker.child.kill("SIGTERM");
    await logged(worker, "stopping");
    await until("it is listed as draining, with its cell", async () =>
      (await farm.api.json<WorkerInfo[]>("/api/workers")).some(
        ({ isDraining, running }) => isDraining && running.length === 1,
      ),
    );
    workspace.release();
    expect([(await worker.ended).status, workspace.starts.length]).toEqual([0, 1]);
    await farm.complete();
    await run.finished();
    expect(workspace.starts).toHaveLength(FOLDS);
  });

  test("SIGTERM with Valkey down still ends every service on time", async () => {
    await kill(farm.running("worker")[0]);
    const worker = await farm.add("worker", "--drain 1s --port 0");
    const monitor = new Api(String((await logged(worker, "monitor started")).url));
    await farm.joined([worker]);
    const { held } = await heldRun("abandoned");
    expect(await (await monitor.request("/metrics")).text()).toMatch(/^foldfarm_worker_jobs_running 1$/m);
    await queue.kill();
    await until("it is not ready", async () => (await monitor.request("/readyz")).status === 503);
    expect((await monitor.request("/healthz")).status).toBe(200);

    const services = [worker, ...farm.running("scheduler"), ...farm.running("aggregator")];
    const stop = ({ child, ended }: typeof worker) => (child.kill("SIGTERM"), ended);
    const endings = await promptly("From SIGTERM to exit, with --drain 1s", () =>
      Promise.all(services.map(stop)),
    );
    expect([...endings.map(({ status }) => status), isRunning(held.pid)]).toEqual([0, 0, 0, false]);
    queue = await startQueue("valkey-server", { port: queue.port });
  });

  test("serve prints the command that joins a worker, and no secret shows anywhere", async () => {
    await (await runOf(probe("watched"))).finished();
    expect(workspace.starts.map(({ secrets }) => secrets)).toEqual([[], [], []]);
    const serve = farm.cli("serve --port 0", { FOLDFARM_QUEUE: queue.url });
    const join = `foldfarm worker --queue redis://:PASSWORD@127.0.0.1:${queue.port} --store ${farm.location}`;
    await until("it prints the command", () => serve.output.stdout.includes(join));
    await kill(serve);

    const files = readdirSync(workspace.folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /^(store|item-)/.test(name) && statSync(workspace.path(name)).isFile())
      .map((name) => readFileSync(workspace.path(name), "latin1"));
    const logs = [serve, ...farm.services].map(({ output }) => output.stdout + output.stderr);
    const secret = new RegExp([QUEUE_PASSWORD, S3_SECRET, TOKEN].join("|"));
    expect([...files, ...logs].filter((text) => secret.test(text))).toEqual([]);
  });
});
