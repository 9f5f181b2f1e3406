import { stat } from "node:fs/promises";
import { pack } from "@foldfarm/core";
import { type FoldModel, type StoredModel, withTransforms } from "@foldfarm/fitting";
import type { Hash } from "@foldfarm/formats";
import { LRUCache } from "lru-cache";
import type { Blobs } from "../job-kind.ts";

type Transforms = FoldModel["transforms"];

/** The blobs of one fold model. `transforms` is absent if the model's own blob holds them. */
export type ModelBlobs = Record<"model", Hash> & Partial<Record<"transforms", Hash>>;

/** Smaller transforms would cost more as a further file than they do as a copy in each model. */
const SHARED_FROM_BYTES = 16 * 2 ** 10;
const WARM_BYTES = 32 * 2 ** 20;

/** Many cells share one view, so its transforms are measured only once. */
const measured = new WeakMap<Transforms, number>();
/** Transforms index their lookup tables when they are first applied, and the same object keeps those indexes. */
const warm = new LRUCache<Hash, Transforms>({ maxSize: WARM_BYTES });

export function bytesOf(transforms: Transforms): number {
  if (!measured.has(transforms)) measured.set(transforms, pack(transforms).length);
  return measured.get(transforms)!;
}

export async function writeModel(model: FoldModel, blobs: Blobs): Promise<ModelBlobs> {
  if (bytesOf(model.transforms) < SHARED_FROM_BYTES) return { model: await blobs.write(model) };
  const transforms = await blobs.write(model.transforms);
  return { model: await blobs.write({ ...model, transforms } satisfies StoredModel), transforms };
}

export async function readModel({ model }: ModelBlobs, blobs: Blobs): Promise<FoldModel> {
  return withTransforms(await blobs.read<StoredModel>(model), async (hash) => {
    const known = warm.get(hash);
    if (known) return known;
    const transforms = await blobs.read<Transforms>(hash);
    warm.set(hash, transforms, { size: (await stat(await blobs.path(hash))).size });
    return transforms;
  });
}
