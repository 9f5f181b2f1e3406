import type { Table } from "@foldfarm/core";
import { hashJson } from "@foldfarm/formats";
import { LRUCache } from "lru-cache";

const WARM_BYTES = 96 * 2 ** 20;
/** So that a fold and its view are kept however large they are: the next cell is most likely their next seed. */
const LARGEST_SHARE = WARM_BYTES / 2;

const kept = new LRUCache<string, object>({ maxSize: WARM_BYTES });

/**
 * What the next job may well need again, by the inputs that decide it. The same object comes back, so a
 * learner's own work on it, such as binning, is shared too.
 */
export async function keepWarm<Value extends object>(
  inputs: object,
  cellsOf: (value: Value) => readonly (Table | undefined)[],
  make: () => Value | Promise<Value>,
): Promise<Value> {
  const key = hashJson(inputs);
  const known = kept.get(key);
  if (known) return known as Value;
  // A large value's successor is large too, and the two must not be held at once.
  if (kept.calculatedSize >= WARM_BYTES && kept.size <= 2) {
    kept.clear();
    globalThis.gc?.();
  }
  const value = await make();
  const bytes = cellsOf(value).reduce(
    (sum, table) => sum + (table ? 4 * table.rows * table.columns.length : 0),
    1,
  );
  // Frees the whole table, which a fold is cut from, before training takes its own memory.
  if (bytes > LARGEST_SHARE) globalThis.gc?.();
  kept.set(key, value, { size: Math.min(bytes, LARGEST_SHARE) });
  return value;
}
