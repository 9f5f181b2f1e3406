import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import { createSecureContext, createServer } from "node:tls";
import { openQueue } from "@foldfarm/queue";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchFolder, start } from "../support/cli.ts";
import { Link } from "./support/link.ts";
import { withPrograms } from "./support/programs.ts";
import { command, PRIMARY_NAME, startPair, startSentinel } from "./support/replicas.ts";
import {
  freePorts,
  makeCertificate,
  type Program,
  QUEUE_PASSWORD,
  queueUrl,
  startQueue,
} from "./support/servers.ts";
import { kill, logged } from "./support/service.ts";
import { PROBE, Workspace } from "./support/workspace.ts";

const scratch = scratchFolder();

function killAfterTest(...programs: Program[]): void {
  for (const program of programs) onTestFinished(() => program.kill());
}

function sentinelUrl(ports: number[], rest = PRIMARY_NAME): string {
  return `redis+sentinel://:${QUEUE_PASSWORD}@${ports.map((port) => `127.0.0.1:${port}`).join()}/${rest}`;
}

withPrograms("a failover of the queue", ["valkey-server"], () => {
  const workspace = new Workspace(scratch);
  const file = workspace.experiment({ members: [PROBE] });
  let bytes: Record<string, string>;
  beforeAll(async () => void (bytes = await workspace.localBytes(file)));

  /** Fails over while a cell is training, and expects the run to end with a local run's bytes. */
  async function expectRunToSurvive(url: string, failOver: () => Promise<unknown>): Promise<void> {
    workspace.resetProbe();
    workspace.hold(1);
    const out = workspace.newName();
    const run = start(workspace.folder, `run ${file} --workers 1 --store ${out}-store --out ${out}`, {
      ...workspace.env,
      FOLDFARM_QUEUE: url,
    });
    onTestFinished(() => kill(run));
    await workspace.started(1);
    await failOver();
    workspace.release();
    expect(await run.ended).toMatchObject({ status: 0 });
    expect(workspace.bytesOf(out)).toEqual(bytes);
  }

  test("the primary becomes a replica and keeps its connections", async () => {
    const { primary, replica } = await startPair(scratch);
    killAfterTest(primary, replica);
    await expect(openQueue(replica.url)).rejects.toThrow("it is a read-only replica");
    const address = await Link.to(primary.port);
    onTestFinished(() => address.close());
    await expectRunToSurvive(queueUrl(address.port), async () => {
      await command(replica, "replicaof", "no", "one");
      await command(primary, "replicaof", "127.0.0.1", replica.port);
      address.target = replica.port;
    });
    expect(await command(primary, "info", "errorstats")).toContain("READONLY");
  });

  test("the primary dies, and a sentinel promotes its replica", async () => {
    const { primary, replica } = await startPair(scratch);
    const sentinel = await startSentinel(scratch, primary, QUEUE_PASSWORD);
    killAfterTest(primary, replica, sentinel);
    const [deadPort] = await freePorts(1);
    await expectRunToSurvive(sentinelUrl([deadPort, sentinel.port], `${PRIMARY_NAME}/2`), () =>
      primary.kill(),
    );
    expect(await command(replica, "info", "keyspace")).toContain("db2:");
  });

  test("a sentinel may have its own password or none, and mistakes in its address are named", async () => {
    const { primary, replica } = await startPair(scratch);
    const open = await startSentinel(scratch, primary);
    const locked = await startSentinel(scratch, primary, "its-own");
    killAfterTest(primary, replica, open, locked);
    await (await openQueue(sentinelUrl([open.port]))).close();
    await (await openQueue(sentinelUrl([locked.port], `${PRIMARY_NAME}?sentinelPassword=its-own`))).close();
    await expect(openQueue(sentinelUrl([locked.port]))).rejects.toThrow(/:PASSWORD@.*WRONGPASS/);
    await expect(openQueue(sentinelUrl([open.port], "other"))).rejects.toThrow('watches "other"');
    await expect(openQueue(`redis://127.0.0.1:${open.port}`)).rejects.toThrow("it is a sentinel");
  });
});

withPrograms("other kinds of queue server", ["valkey-server", "openssl"], () => {
  test("a server in cluster mode is refused at start", async () => {
    const [port, busPort] = await freePorts(2);
    const more = { "cluster-enabled": "yes", "cluster-port": String(busPort), dir: scratch };
    const server = await startQueue("valkey-server", { port, more });
    killAfterTest(server);
    await command(server, "cluster", "addslotsrange", 0, 16383);
    const { status, stderr } = await start(scratch, "worker", { FOLDFARM_QUEUE: server.url }).ended;
    expect(stderr).toMatch(/cluster mode, which foldfarm does not support/);
    expect(status).toBe(2);
  });

  test("a TLS gateway that serves only clients that name their host is reached", async () => {
    const server = await startQueue("valkey-server");
    killAfterTest(server);
    const { cert, key } = makeCertificate(scratch);
    const context = createSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
    // The gateway has no default certificate, so a client that sends no name cannot connect.
    const gateway = createServer(
      { SNICallback: (name, choose) => choose(null, name === "localhost" ? context : undefined) },
      (client) => {
        const upstream = connect(server.port, "127.0.0.1");
        for (const socket of [client, upstream]) socket.on("error", () => undefined);
        client.pipe(upstream).pipe(client);
      },
    );
    await once(gateway.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void gateway.close());
    const address = queueUrl((gateway.address() as AddressInfo).port, "localhost", "rediss");
    const scheduler = start(scratch, "scheduler --port 0", {
      FOLDFARM_QUEUE: address,
      NODE_EXTRA_CA_CERTS: cert,
    });
    onTestFinished(() => kill(scheduler));
    const { url } = await logged(scheduler, "scheduler started");
    expect((await fetch(`${String(url)}/readyz`)).status).toBe(200);
  });
});
