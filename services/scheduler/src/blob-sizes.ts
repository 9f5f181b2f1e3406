import { type Hash, keys } from "@foldfarm/formats";
import type { Store } from "@foldfarm/store";
import { LRUCache } from "lru-cache";

const REMEMBERED_BLOBS = 10_000;

/**
 * Returns a function that gives a blob's size in bytes, for forecasts. If the store cannot tell, the blob counts as
 * empty, since workers correct a forecast that is too low.
 */
export function blobSizes({ objects }: Store): (hash: Hash) => Promise<number> {
  const sizes = new LRUCache<Hash, number>({
    max: REMEMBERED_BLOBS,
    ignoreFetchAbort: true,
    fetchMethod: (hash) => objects.size(keys.blob(hash)),
  });
  return async (hash) => (await sizes.fetch(hash).catch(() => 0)) ?? 0;
}
