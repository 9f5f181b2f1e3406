import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test } from "vitest";
import { CLI, scratchFolder } from "../support/cli.ts";
import { Farm } from "./support/farm.ts";
import { createNamespace } from "./support/namespace.ts";
import { NAMESPACES, withPrograms } from "./support/programs.ts";
import { BUCKET, launch, type Program, s3Environment, startQueue, startS3 } from "./support/servers.ts";
import { logOf } from "./support/service.ts";
import { until } from "./support/wait.ts";
import { Workspace } from "./support/workspace.ts";

const HUB = "10.77.0.1";

withPrograms("namespaces", ["valkey-server", "weed", "ip", "nsenter", "mount", NAMESPACES], () => {
  const workspace = new Workspace(scratchFolder());
  const file = workspace.experiment();
  let bytes: Record<string, string>;
  beforeAll(async () => void (bytes = await workspace.localBytes(file)));

  const programs: Program[] = [];
  const own = <Started extends Program>(program: Started) => (programs.push(program), program);
  afterEach(async ({ task }) => {
    for (const program of programs.splice(0).reverse()) {
      if (task.result?.state === "fail") process.stderr.write(`---\n${program.output().slice(-2000)}`);
      await program.kill();
    }
    workspace.resetProbe();
  });

  test("a scheduler and three workers that share only Valkey and S3 give a local run's bytes", async () => {
    const hub = own(await createNamespace());
    hub.run(`ip link set lo up; ip address add ${HUB}/32 dev lo`);
    const queue = own(await startQueue("valkey-server", { host: HUB, within: hub.network }));
    const s3 = own(await startS3(workspace.folder, { host: HUB, within: hub.network }));
    const env = {
      PATH: process.env.PATH,
      ...workspace.env,
      ...s3Environment(s3.port, HUB),
      TMPDIR: workspace.folder,
      FOLDFARM_QUEUE: queue.url,
      FOLDFARM_STORE: `s3://${BUCKET}/farm`,
    };
    // Each has one cable, to the hub, no route beyond it, and an empty disk over the user's folder.
    const boot = async (index: number, command: string) => {
      const host = own(await createNamespace(hub));
      const address = `10.77.${index}.2`;
      hub.run(`ip link add name to${index} type veth peer name eth0 netns ${host.pid}
        ip link set to${index} up; ip route add ${address} dev to${index}`);
      host.run(`ip link set lo up; ip address add ${address}/32 dev eth0; ip link set eth0 up
        ip route add ${HUB} dev eth0; mount -t tmpfs none '${workspace.folder}'
        echo 0 > '${workspace.path("hold")}'`);
      return {
        host,
        service: own(launch([...host.machine, process.execPath, CLI, ...command.split(" ")], env)),
      };
    };
    const [scheduler, ...workers] = await Promise.all(
      ["serve", ...Array<string>(3).fill("worker --workers 1")].map((command, index) =>
        boot(index + 1, command),
      ),
    );
    expect(() => workers[0].host.run("ip route get 10.77.1.2")).toThrow("unreachable");
    await until("the scheduler serves", () => scheduler.service.output().includes("Join a worker"));
    for (const { service } of workers)
      await until("a worker starts", () => service.output().includes("started"));
    const count =
      'fetch("http://127.0.0.1:7421/api/workers").then(r => r.json()).then(w => console.log(w.length))';
    await until("all have joined", () => scheduler.host.run(`'${process.execPath}' -e '${count}'`) === "4\n");

    const command = [
      "run",
      workspace.path(file),
      "--server",
      "http://127.0.0.1:7421",
      "--out",
      workspace.path("out"),
    ];
    const run = own(
      launch([...scheduler.host.network, process.execPath, CLI, ...command], { PATH: env.PATH }),
    );
    // Cells are held until every worker has one.
    for (const { host } of workers)
      await until("it trains", () => host.run(`cat '${workspace.path("starts")}'`));
    for (const { host } of workers) host.run(`rm '${workspace.path("hold")}'`);
    expect(await run.exited, run.output()).toBe(0);
    expect(workspace.bytesOf("out")).toEqual(bytes);
  });

  test("a full disk, then freed, costs nothing", async ({ onTestFinished, onTestFailed }) => {
    const [host, queue] = [own(await createNamespace()), own(await startQueue("valkey-server"))];
    mkdirSync(workspace.path("disk"));
    host.run(`mount -t tmpfs -o size=8m none '${workspace.path("disk")}'`);
    const disk = `/proc/${host.pid}/root${workspace.path("disk")}`;
    // The store and the workers' own files are both on it.
    const settings = { queuePort: queue.port, store: `${disk}/store`, workers: 2, env: { TMPDIR: disk } };
    const farm = new Farm(workspace, settings);
    onTestFailed(() => void process.stderr.write(farm.logs()));
    onTestFinished(() => farm.close());
    await farm.complete();
    workspace.hold(2);
    const run = await farm.run(file);
    await workspace.started(3);
    expect(() => writeFileSync(`${disk}/filler`, Buffer.alloc(2 ** 24))).toThrow("ENOSPC");
    workspace.release();
    await farm.api.statusWhen(run.id, "the run says why it waits", ({ obstacle }) =>
      obstacle?.includes("ENOSPC"),
    );
    const waits = () =>
      farm.services.flatMap(logOf).filter(({ msg }) => msg === "the store failed; retrying");
    await until("results have been refused again and again", () => waits().length > 10);
    rmSync(`${disk}/filler`);
    expect((await run.finished()).failedMembers).toEqual([]);
    expect(workspace.bytesOf(run.out)).toEqual(bytes);
  });
});
