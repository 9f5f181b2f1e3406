import { InputError, type Table } from "@foldfarm/core";
import { type RawColumn, type Reading, textColumn, typeColumn, isNamedLikeTime } from "@foldfarm/data";
import type { SourceColumn } from "./layout.ts";
import type { Source } from "./sources.ts";

const GLANCE_ROWS = 200;

/** An id matters to the folds if it repeats, as a customer's does, or if it is a time. */
function spareId(id: RawColumn, reading: Reading): SourceColumn[] {
  if (id.kind !== "category") return [];
  const { name, levels, codes } = id;
  try {
    const first = textColumn(name, Math.min(levels.length, GLANCE_ROWS), (at) => levels[at]);
    const isTime = isNamedLikeTime(name) || typeColumn(first, reading).type.kind === "date";
    if (isTime) return [{ name, type: typeColumn(id, reading).type }];
  } catch (error) {
    // Ids need not be of any one type.
    if (!(error instanceof InputError)) throw error;
  }
  const distinct = new Set(levels.slice(0, 100 * GLANCE_ROWS)).size;
  const repeats = levels.length < codes.length || distinct < Math.min(levels.length, 100 * GLANCE_ROWS);
  return repeats ? [{ name, type: { kind: "category" } }] : [];
}

/** Columns that the user dropped, and counters and ids that may be times or groups. The choice of folds reads them. */
export function spareColumns(
  typed: readonly Source[],
  { columns, texts = [] }: Table,
  id: RawColumn | undefined,
  reading: Reading,
): SourceColumn[] {
  const features = new Set([...columns, ...texts].map(({ name }) => name));
  const leftOut = typed.filter(
    ({ name, unusable }) => !features.has(name) && (!unusable || isNamedLikeTime(name)),
  );
  return [...leftOut.map(({ name, type }) => ({ name, type })), ...(id ? spareId(id, reading) : [])];
}
