import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { createAggregator } from "@foldfarm/aggregator";
import { InputError } from "@foldfarm/core";
import type { JobRole } from "@foldfarm/formats";
import { type JobQueue, openQueue, withoutSecrets } from "@foldfarm/queue";
import { Scheduler } from "@foldfarm/scheduler";
import { type Access, addApi, addMonitoring, createServer, listen } from "@foldfarm/scheduler/http";
import { openStore, type Store } from "@foldfarm/store";
import { type Capacity, createWorker, type JobService, memoryFor } from "@foldfarm/worker";
import type { Logger } from "pino";
import { Gauge } from "prom-client";
import { accessAndLog, type ListenOptions } from "../client/access.ts";

export interface ServiceFlags extends Capacity, ListenOptions {
  readonly store: string;
  readonly queue?: string;
  /** In milliseconds, as are `lock` and `copyAfter`. */
  readonly drain?: number;
  readonly lock?: number;
  readonly copyAfter?: number;
}

interface Parts {
  readonly store: Store;
  readonly queue: JobQueue;
  readonly log: Logger;
  readonly access: Access;
}

/** Inside the 30 s that Kubernetes allows by default. */
const DEFAULT_DRAIN_MS = 25_000;
const SHORTEST_LOCK_MS = 1000;
const QUEUE_SILENCE_MS = 5000;

function requireQueue(name: string, { queue }: ServiceFlags): void {
  if (queue) return;
  throw new InputError(
    `A separate ${name} needs Redis or Valkey. Give --queue redis://…, or use "foldfarm serve" on one machine.`,
  );
}

async function openParts(name: string, flags: ServiceFlags): Promise<Parts> {
  const { access, log } = accessAndLog(name, flags);
  if (flags.lock !== undefined && flags.lock < SHORTEST_LOCK_MS)
    throw new InputError("--lock is too short. Give at least 1s.");
  const queue = await openQueue(flags.queue || undefined, {
    lockMs: flags.lock,
    onError: (err) => log.warn({ err }, "could not use the queue"),
  });
  return { queue, log, access, store: await openStore(flags.store, { create: true }) };
}

async function startScheduler(
  { store, queue, log, access }: Parts,
  { copyAfter }: ServiceFlags,
  closedFarmBytes?: number,
): Promise<{ url: string; stop(): Promise<void> }> {
  // By default, V8 on a large machine lets the heap grow to four times its live size before collecting
  // garbage.
  setFlagsFromString("--heap-growing-percent=25");
  const scheduler = new Scheduler({
    store,
    log,
    closedFarmBytes,
    copyAfterMs: copyAfter,
    openQueue: () => Promise.resolve(queue),
  });
  const server = await createServer(access, log);
  await addApi(server, scheduler);
  await (
    await import("@foldfarm/dashboard")
  ).addDashboard(server, { scheduler, queue, submit: (setup) => scheduler.submit(setup) });
  await scheduler.connect();
  await scheduler.adoptRuns();
  const url = await listen(server, access);
  log.info({ url, store: store.objects.location }, "scheduler started");
  return {
    url,
    stop: () => {
      scheduler.close();
      return server.close();
    },
  };
}

/**
 * Serves until SIGTERM or Ctrl-C, then gives running jobs time to finish. A second signal stops them at once.
 */
async function runUntilSignalled(
  parts: Parts,
  services: JobService[],
  drainMs = DEFAULT_DRAIN_MS,
): Promise<void> {
  const signalled = () => Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const stopAll = (graceMs: number) => Promise.all(services.map((service) => service.stop(graceMs)));
  try {
    await Promise.race([signalled(), ...services.map((service) => service.serve(parts.queue))]);
    parts.log.info({ drainMs }, "stopping");
    await Promise.race([stopAll(drainMs), signalled()]);
  } finally {
    await stopAll(0);
  }
}

function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export async function serveAction(flags: ServiceFlags): Promise<void> {
  const parts = await openParts("serve", flags);
  const { store, log, queue } = parts;
  const memory = memoryFor(flags);
  const scheduler = await startScheduler(parts, flags, flags.queue ? undefined : memory.bytes);
  const workers = flags.workers ?? (flags.queue ? 0 : undefined);
  const services = [createAggregator(store, { ...flags, workers: 1 }, memory, log)];
  if (workers !== 0) services.push(createWorker(store, flags, memory, log));

  const lines = [
    `Dashboard:      ${scheduler.url}`,
    `Submit a run:   foldfarm run experiment.yaml --server ${scheduler.url}`,
  ];
  if (flags.queue) {
    const endpoint = store.objects.location.startsWith("s3://") && process.env.AWS_ENDPOINT_URL;
    const setting = endpoint ? `AWS_ENDPOINT_URL=${shellWord(withoutSecrets(endpoint))} ` : "";
    lines.push(
      `Join a worker:  ${setting}foldfarm worker --queue ${shellWord(withoutSecrets(flags.queue))} --store ${shellWord(store.objects.location)}`,
    );
  }
  process.stdout.write(`${lines.join("\n")}\n`);
  await runUntilSignalled(parts, services, flags.drain);
  await scheduler.stop();
  await queue.close();
}

export async function schedulerAction(flags: ServiceFlags): Promise<void> {
  requireQueue("scheduler", flags);
  const parts = await openParts("scheduler", flags);
  const scheduler = await startScheduler(parts, flags);
  await runUntilSignalled(parts, []);
  await scheduler.stop();
  await parts.queue.close();
}

async function startMonitor({ access, log }: Parts, service: JobService): Promise<void> {
  const server = await createServer(access, log);
  const isHeard = () => Date.now() - (service.worker?.heardAt ?? 0) < QUEUE_SILENCE_MS;
  const registers = [addMonitoring(server, () => (isHeard() ? undefined : "The queue does not answer."))];
  new Gauge({ name: "foldfarm_worker_slots", help: "Jobs that it can run at once", registers }).set(
    service.slots,
  );
  new Gauge({
    name: "foldfarm_worker_jobs_running",
    help: "Jobs that it is running",
    registers,
    collect() {
      this.set(service.worker?.runningCount ?? 0);
    },
  });
  log.info({ url: await listen(server, access) }, "monitor started");
}

export async function workerAction(role: JobRole, flags: ServiceFlags): Promise<void> {
  requireQueue(role, flags);
  if (flags.workers === 0)
    throw new InputError(`With "--workers 0" this ${role} would do nothing. Give at least 1.`);
  const parts = await openParts(role, flags);
  const service = (role === "worker" ? createWorker : createAggregator)(
    parts.store,
    flags,
    memoryFor(flags),
    parts.log,
  );
  if (flags.port !== undefined) await startMonitor(parts, service);
  await runUntilSignalled(parts, [service], flags.drain);
  await parts.queue.close();
}
