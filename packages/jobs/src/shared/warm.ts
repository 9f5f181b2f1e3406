import type { Table } from "@foldfarm/core";
import { hashJson } from "@foldfarm/formats";
import { LRUCache } from "lru-cache";

const WARM_BYTES = 96 * 2 ** 20;
/** No entry counts as larger than this, so a fold and its view always fit. The next cell usually needs both. */
const LARGEST_SHARE = WARM_BYTES / 2;

const kept = new LRUCache<string, object>({ maxSize: WARM_BYTES });

/**
 * Caches a value between jobs in this process, keyed by the inputs that decide it. The same object is returned, so a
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
  // If large values fill the cache, the new one is probably large too. Free them before making it.
  if (kept.calculatedSize >= WARM_BYTES && kept.size <= 2) {
    kept.clear();
    globalThis.gc?.();
  }
  const value = await make();
  const bytes = cellsOf(value).reduce(
    (sum, table) => sum + (table ? 4 * table.rows * table.columns.length : 0),
    1,
  );
  // The table that this fold was cut from is now garbage. Collect it before training needs the memory.
  if (bytes > LARGEST_SHARE) globalThis.gc?.();
  kept.set(key, value, { size: Math.min(bytes, LARGEST_SHARE) });
  return value;
}
