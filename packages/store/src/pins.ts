import { decodeRecord, encodeRecord, hashBytes, keys, type PinnedJob } from "@foldfarm/formats";
import pMap from "p-map";
import type { Store } from "./store.ts";

const PARALLEL_READS = 16;
/** This many take about a megabyte, so even a large run never needs a large buffer. */
const MOST_PINS_A_RECORD = 8000;

/**
 * Records that the run uses these jobs, so that garbage collection keeps their shards while the run exists.
 */
export async function addPins(store: Store, run: string, pins: readonly PinnedJob[]): Promise<void> {
  for (let start = 0; start < pins.length; start += MOST_PINS_A_RECORD) {
    const record = encodeRecord(pins.slice(start, start + MOST_PINS_A_RECORD));
    await store.objects.write(keys.pins(run) + hashBytes(record), record);
  }
}

/**
 * Every job that the run has used so far. A job that several members share is listed once for each of them.
 */
export async function readPins(store: Store, run: string): Promise<PinnedJob[]> {
  const batches = await pMap(
    store.objects.list(keys.pins(run)),
    async ({ key }) => {
      const bytes = await store.readBytes(key);
      return (bytes && decodeRecord<PinnedJob[]>(bytes)) ?? [];
    },
    { concurrency: PARALLEL_READS },
  );
  return [...new Map(batches.flat().map((pin) => [`${pin.key} ${pin.member}`, pin])).values()];
}
