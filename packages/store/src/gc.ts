import { setTimeout as sleep } from "node:timers/promises";
import { type Hash, isLive, keys } from "@foldfarm/formats";
import { InputError } from "@foldfarm/core";
import pMap from "p-map";
import { PARTIAL_WRITES } from "./folder-store.ts";
import { allUploads, Journal } from "./journal.ts";
import type { StoredObject } from "./object-store.ts";
import { readPins } from "./pins.ts";
import type { Store } from "./store.ts";

export interface GcOptions {
  /** Ended runs to delete first. */
  readonly remove: readonly string[];
  /** Younger objects are kept: they may be uploads or results that no run has pinned yet. */
  readonly graceMs: number;
  /** The pause between the two markings. It must outlast a scheduler's delay in pinning what it reuses. */
  readonly waitMs: number;
  readonly dryRun: boolean;
}

export interface GcReport {
  readonly runs: number;
  readonly shards: number;
  readonly blobs: number;
  readonly bytes: number;
}

const CONCURRENCY = { concurrency: 16 };
const nameOf = ({ key }: StoredObject): Hash => key.slice(key.lastIndexOf("/") + 1);

async function listAll(store: Store, prefix: string): Promise<StoredObject[]> {
  return pMap(store.objects.list(prefix), (object) => object);
}

/** Adds the job keys and blobs that kept runs name. */
async function mark(store: Store, removed: readonly string[], marked: Set<Hash>): Promise<void> {
  for (const { record } of await Journal.all(store)) {
    if (removed.includes(record.id)) continue;
    for (const { blob } of allUploads(record.submission)) marked.add(blob);
    for (const blob of Object.values(record.result?.files ?? {})) marked.add(blob);
    for (const { key } of await readPins(store, record.id)) marked.add(key);
  }
}

async function objectsOfRun(store: Store, id: string): Promise<StoredObject[]> {
  const { record } = await Journal.open(store, id);
  // An attended run whose command was killed stays live, and "cancel" ends it as it does any other.
  if (isLive(record.state)) {
    throw new InputError(
      `Run ${id} is ${record.state}. End it with "foldfarm cancel ${id}" before removing it.`,
    );
  }
  // The first entry goes first, so that a half-removed journal never reads as a live run.
  return (await listAll(store, keys.run(id))).sort((a, b) => (a.key < b.key ? -1 : 1));
}

/**
 * Frees what no kept run needs. A run that starts to reuse a shard after the second marking may lose it, and
 * then makes it again, as it would a damaged one.
 */
export async function collectGarbage(store: Store, options: GcOptions): Promise<GcReport> {
  const { remove, graceMs, waitMs, dryRun } = options;
  const runObjects = (await pMap(remove, (id) => objectsOfRun(store, id), CONCURRENCY)).flat();
  const marked = new Set<Hash>();
  const cutoff = Date.now() - graceMs;
  const isGarbage = (object: StoredObject) => object.modifiedAt < cutoff && !marked.has(nameOf(object));

  const opened = new Set<string>();
  const markBlobsOf = async (object: StoredObject) => {
    if (isGarbage(object) || opened.has(object.key)) return;
    opened.add(object.key);
    const shard = await store.readShard(nameOf(object));
    for (const blob of Object.values<Hash>(shard?.blobs ?? {})) marked.add(blob);
  };

  // The first marking does the slow reading, so that little time passes between the second and the removals.
  await mark(store, remove, marked);
  await pMap(store.objects.list(keys.shards), markBlobsOf, CONCURRENCY);
  if (!dryRun) await sleep(waitMs);
  const shards = await listAll(store, keys.shards);
  await mark(store, remove, marked);
  await pMap(shards, markBlobsOf, CONCURRENCY);
  const deadShards = shards.filter(isGarbage);
  const deadBlobs = (await listAll(store, keys.blobs)).filter(isGarbage);
  const partials = (await listAll(store, PARTIAL_WRITES)).filter(isGarbage);

  if (!dryRun) {
    for (const { key } of runObjects) await store.objects.remove(key);
    // Shards go before their blobs, so that no reader finds a shard without them.
    for (const objects of [deadShards, deadBlobs, partials]) {
      await pMap(objects, ({ key }) => store.objects.remove(key), CONCURRENCY);
    }
  }
  const bytes = [runObjects, deadShards, deadBlobs, partials]
    .flat()
    .reduce((sum, { bytes }) => sum + bytes, 0);
  return { runs: remove.length, shards: deadShards.length, blobs: deadBlobs.length, bytes };
}
