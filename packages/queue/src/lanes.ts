import { power } from "@foldfarm/core";
import { hashJson } from "@foldfarm/formats";
import type { FarmIdentity, Lane, WorkerInfo } from "./contracts.ts";

const MEGABYTE = 2 ** 20;
const SMALL_BYTES = 512 * MEGABYTE;

/**
 * The lane for a job with this engine and memory forecast. Megabytes are rounded up to a power of √2, which
 * keeps the number of lanes small. Jobs of up to `SMALL_BYTES` share a lane that any worker may serve, and so start
 * in the order that the scheduler gave them. A lane decides only which workers see a job: the worker that takes it
 * reserves the job's exact forecast.
 */
export function laneFor(
  { version, store }: FarmIdentity,
  { role, engine, bytes: forecastBytes }: Pick<Lane, "role" | "engine" | "bytes">,
): Lane {
  const step = Math.ceil(2 * Math.log2(forecastBytes / MEGABYTE));
  const megabytes = forecastBytes <= SMALL_BYTES ? 0 : Math.floor(power(2, step / 2));
  const name = [
    labelOf({ role, engine }).replace(/\W/g, "_"),
    hashJson([version, store, role, engine]).slice(0, 8),
    megabytes,
  ];
  return { name: name.join("-"), version, store, role, engine, bytes: megabytes * MEGABYTE };
}

/** The largest forecast whose lane a worker with this much memory can serve, given that lanes round up. */
export function largestForecastFor(workerBytes: number): number {
  return workerBytes / Math.SQRT2;
}

/** What a lane is called in the queue and in metrics. */
export function labelOf({ role, engine }: Pick<Lane, "role" | "engine">): string {
  return role === "aggregator" ? role : engine.name;
}

export function isSameFarm(a: FarmIdentity, b: FarmIdentity): boolean {
  return a.version === b.version && a.store === b.store;
}

export function canServe(worker: Omit<WorkerInfo, "running">, lane: Lane): boolean {
  const { name, version } = lane.engine;
  return (
    isSameFarm(worker, lane) &&
    !worker.isDraining &&
    worker.role === lane.role &&
    worker.engines[name] === version &&
    lane.bytes <= worker.bytes
  );
}
