import { resolve } from "node:path";
import { InputError } from "@foldfarm/core";
import { openStore } from "@foldfarm/store";
import type { ClientLender, FarmClient, FarmOptions } from "./client.ts";
import { LocalClient } from "./local-client.ts";

interface WarmFarm {
  readonly client: Promise<FarmClient>;
  users: number;
  idleTimer?: NodeJS.Timeout;
}

/** The queue and the workers' processes hold most of a gigabyte, which is given back after this long without a run. */
const IDLE_MS = 120_000;
/** The environment variables that decide what a farm's processes do, or which store they reach. */
const SETTINGS = /^(FOLDFARM|AWS)_/;

/** Two calls may share a farm only if a new farm would be the same for both. */
async function keyOf(options: FarmOptions & { readonly create?: boolean }): Promise<string> {
  // The store's id tells a store that was deleted and made again from the one that was in its place.
  const store = await openStore(options.store ?? ".foldfarm", options);
  store.objects.close();
  const { queue, workers, memory, cache } = options;
  const settings = Object.entries(process.env).filter(([name]) => SETTINGS.test(name));
  return JSON.stringify([
    store.id,
    store.objects.location,
    queue,
    workers,
    memory,
    cache,
    resolve(),
    settings.sort(),
  ]);
}

/**
 * Keeps this machine's services running from one run to the next. Starting them takes far longer than training on a
 * small table. Runs that overlap share one farm, and so share its cores and memory.
 */
export class WarmFarms implements ClientLender {
  private readonly farms = new Map<string, WarmFarm>();
  private readonly closings = new Set<Promise<unknown>>();

  async lend<Value>(options: FarmOptions, use: (client: FarmClient) => Promise<Value>): Promise<Value> {
    const key = await keyOf(options);
    for (const [other, { users }] of this.farms) if (other !== key && users === 0) this.retire(other);
    const farm = this.farms.get(key) ?? { client: LocalClient.open(options), users: 0 };
    this.farms.set(key, farm);
    farm.users++;
    clearTimeout(farm.idleTimer);
    let isSound = false;
    try {
      const value = await use(await farm.client);
      isSound = true;
      return value;
    } catch (error) {
      isSound = error instanceof InputError;
      throw error;
    } finally {
      // After a failure that was not the caller's, the queue or a service may be broken. After an interruption,
      // closing is the quickest way to stop every job.
      if (--farm.users === 0 && !isSound) this.retire(key);
      else if (farm.users === 0) farm.idleTimer = setTimeout(() => this.retire(key), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    for (const key of this.farms.keys()) this.retire(key);
    await Promise.all(this.closings);
  }

  private retire(key: string): void {
    const farm = this.farms.get(key);
    if (!farm) return;
    this.farms.delete(key);
    clearTimeout(farm.idleTimer);
    // A farm that could not start has already given its error to the run that asked for it.
    const closing = farm.client.then((client) => client.close()).catch(() => undefined);
    this.closings.add(closing);
    void closing.then(() => this.closings.delete(closing));
  }
}
