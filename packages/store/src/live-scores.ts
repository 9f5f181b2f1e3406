import { decodeRecord, encodeRecord, keys, type StoredLiveScores } from "@foldfarm/formats";
import type { Store } from "./store.ts";

/** Replaces the run's earlier scores. They are not in its journal, which would grow with every update. */
export function writeLiveScores(store: Store, run: string, scores: StoredLiveScores): Promise<void> {
  return store.objects.write(keys.liveScores(run), encodeRecord(scores));
}

export async function readLiveScores(store: Store, run: string): Promise<StoredLiveScores | undefined> {
  const bytes = await store.readBytes(keys.liveScores(run));
  return bytes && decodeRecord<StoredLiveScores>(bytes);
}
