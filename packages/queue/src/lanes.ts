import { type Engine, hashJson } from "@foldfarm/formats";
import type { FarmIdentity, Lane, WorkerInfo } from "./contracts.ts";

const MEGABYTE = 2 ** 20;
const SMALL_BYTES = 512 * MEGABYTE;

/**
 * The lane for a job with this engine and memory forecast. Megabytes are rounded up to a power of √2, which
 * keeps the number of lanes small. Jobs of up to `SMALL_BYTES` share a lane that reserves no memory.
 */
export function laneFor({ version, store }: FarmIdentity, engine: Engine, forecastBytes: number): Lane {
  const step = Math.ceil(2 * Math.log2(forecastBytes / MEGABYTE));
  const megabytes = forecastBytes <= SMALL_BYTES ? 0 : Math.floor(2 ** (step / 2));
  const name = [engine.name.replace(/\W/g, "_"), hashJson([version, store, engine]).slice(0, 8), megabytes];
  return { name: name.join("-"), version, store, engine, bytes: megabytes * MEGABYTE };
}

export function isSameFarm(a: FarmIdentity, b: FarmIdentity): boolean {
  return a.version === b.version && a.store === b.store;
}

export function canServe(worker: Omit<WorkerInfo, "running">, lane: Lane): boolean {
  const { name, version } = lane.engine;
  return isSameFarm(worker, lane) && worker.engines[name] === version && lane.bytes <= worker.bytes;
}
