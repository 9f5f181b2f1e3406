import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { freePorts, launch, type Program, QUEUE_PASSWORD, type QueueServer, startQueue } from "./servers.ts";
import { until } from "./wait.ts";

export const PRIMARY_NAME = "farm";

/** Sends one command to a server. */
export async function command({ url }: QueueServer, name: string, ...args: (string | number)[]) {
  const redis = new Redis(url);
  return redis.call(name, ...args).finally(() => redis.disconnect());
}

/** A Valkey primary, and a replica that has caught up with it. */
export async function startPair(scratch: string): Promise<{ primary: QueueServer; replica: QueueServer }> {
  const start = () =>
    startQueue("valkey-server", {
      more: {
        masterauth: QUEUE_PASSWORD,
        "repl-diskless-sync-delay": "0",
        dir: mkdtempSync(join(scratch, "valkey-")),
      },
    });
  const primary = await start();
  const replica = await start();
  await command(replica, "replicaof", "127.0.0.1", primary.port);
  await until("the replica has caught up", async () =>
    String(await command(replica, "info", "replication")).includes("master_link_status:up"),
  );
  return { primary, replica };
}

/** A sentinel that fails over by itself, half a second after the primary stops answering. */
export async function startSentinel(
  scratch: string,
  primary: QueueServer,
  password?: string,
): Promise<Program & { port: number }> {
  const [port] = await freePorts(1);
  const file = join(scratch, `sentinel-${port}.conf`);
  const lines = [
    "bind 127.0.0.1",
    `port ${port}`,
    password ? `requirepass ${password}` : "",
    `sentinel monitor ${PRIMARY_NAME} 127.0.0.1 ${primary.port} 1`,
    `sentinel auth-pass ${PRIMARY_NAME} ${QUEUE_PASSWORD}`,
    `sentinel down-after-milliseconds ${PRIMARY_NAME} 500`,
    `sentinel failover-timeout ${PRIMARY_NAME} 3000`,
  ];
  writeFileSync(file, lines.join("\n"));
  const sentinel = launch(["valkey-server", file, "--sentinel"]);
  await until("the sentinel has found the replica", () => /\+(slave|replica)/.test(sentinel.output()));
  return { ...sentinel, port };
}
