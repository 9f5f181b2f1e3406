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
  /**
   * Objects younger than this are kept, because they may be uploads or results that no run has pinned yet.
   */
  readonly graceMs: number;
  /**
   * Objects in use are marked twice, with this pause between. It must be longer than a scheduler takes to pin
   * a shard that it reuses.
   */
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

/** Adds to `marked` every job key and blob that is used by a run that is not being removed. */
async function mark(store: Store, removed: readonly string[], marked: Set<Hash>): Promise<void> {
  for (const { record } of await Journal.all(store)) {
    if (removed.includes(record.id)) continue;
    for (const { blob } of allUploads(record.setup)) marked.add(blob);
    for (const blob of Object.values(record.result?.files ?? {})) marked.add(blob);
    for (const { key } of await readPins(store, record.id)) marked.add(key);
  }
}

async function objectsOfRun(store: Store, id: string): Promise<StoredObject[]> {
  const { record } = await Journal.open(store, id);
  // If a foreground command is killed, its run still reads as live. "cancel" ends such a run too.
  if (isLive(record.state)) {
    throw new InputError(
      `Run ${id} is ${record.state}. End it with "foldfarm cancel ${id}" before removing it.`,
    );
  }
  // The journal's first entry is removed first, so that a half-removed journal is never read as a live run.
  return (await listAll(store, keys.run(id))).sort((a, b) => (a.key < b.key ? -1 : 1));
}

/**
 * Deletes the shards and blobs that no remaining run uses. A run that starts to reuse a shard after the
 * second marking may lose it. That run then runs the job again, as it would for a damaged shard.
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

  // The first marking does the slow reading of shards, so that the removals follow soon after the second.
  await mark(store, remove, marked);
  await pMap(store.objects.list(keys.shards), markBlobsOf, CONCURRENCY);
  if (!dryRun) await sleep(waitMs);
  const shards = await listAll(store, keys.shards);
  await mark(store, remove, marked);
  await pMap(shards, markBlobsOf, CONCURRENCY);
  const deadShards = shards.filter(isGarbage);
  const deadBlobs = (await listAll(store, keys.blobs)).filter(isGarbage);
  const partials = [...(await listAll(store, PARTIAL_WRITES)), ...(await listAll(store, keys.probes))].filter(
    isGarbage,
  );

  if (!dryRun) {
    for (const { key } of runObjects) await store.objects.remove(key);
    // Shards are removed before their blobs, so that no reader finds a shard whose blobs are gone.
    for (const objects of [deadShards, deadBlobs, partials]) {
      await pMap(objects, ({ key }) => store.objects.remove(key), CONCURRENCY);
    }
  }
  const bytes = [runObjects, deadShards, deadBlobs, partials]
    .flat()
    .reduce((sum, { bytes }) => sum + bytes, 0);
  return { runs: remove.length, shards: deadShards.length, blobs: deadBlobs.length, bytes };
}
