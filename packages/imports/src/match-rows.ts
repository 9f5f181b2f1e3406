import { allRows, InputError, listNames, type RowIndices } from "@foldfarm/core";
import { unguardFormula } from "@foldfarm/data";
import type { RowIds } from "@foldfarm/formats";

/** The number of rows in an imported file, and their ids. */
export interface ForeignRows {
  /** The file's name in quotes, for messages. */
  readonly origin: string;
  readonly rows: number;
  readonly ids?: readonly string[];
}

const EXAMPLES = 3;

/** pandas writes whole numbers with ".0" once a column has had a gap. */
const idKey = (id: string): string =>
  unguardFormula(id)
    .trim()
    .replace(/^(\d+)\.0+$/, "$1");
const isSameId = (a: string, b: string): boolean => a === b || idKey(a) === idKey(b);

function byId(
  foreign: ForeignRows,
  theirs: readonly string[],
  ours: readonly string[],
  fileRows: number,
  table: string,
): RowIndices {
  const places = new Map(theirs.map((id, row) => [idKey(id), row]));
  const found = ours.map((id) => places.get(idKey(id)) ?? -1);
  const lacking = ours.filter((_, row) => found[row] < 0);
  const remedy = `Give one row for each row of ${table}.`;
  if (lacking.length > 0) {
    throw new InputError(
      `${foreign.origin} has other rows than ${table}: it lacks ${lacking.length} of the ${ours.length} ids, such as ` +
        `${listNames(lacking.slice(0, EXAMPLES))}, and its own start with ${listNames(theirs.slice(0, EXAMPLES))}. ${remedy}`,
    );
  }
  if (places.size < theirs.length) {
    const repeated = theirs.find((id, row) => places.get(idKey(id)) !== row);
    throw new InputError(
      `${foreign.origin} repeats the id ${JSON.stringify(repeated)}, so its rows cannot be matched. ${remedy}`,
    );
  }
  if (theirs.length > fileRows)
    throw new InputError(
      `${foreign.origin} has ${theirs.length} rows, and ${table} only ${fileRows}. ${remedy}`,
    );
  return new Uint32Array(found);
}

/** For each of our rows, its place in their file: by id where both have ids, else by position. */
export function matchRows(foreign: ForeignRows, { rows, ids, kept }: RowIds, table: string): RowIndices {
  const fileRows = kept?.of ?? rows;
  const places = foreign.rows === rows ? allRows(rows) : foreign.rows === fileRows ? kept?.rows : undefined;
  const theirs = foreign.ids;
  if (ids && theirs) {
    // Repeated ids are allowed if both files list their ids in the same order.
    const isInOrder = places?.every((place, row) => isSameId(theirs[place], ids[row]));
    return places && isInOrder ? places : byId(foreign, theirs, ids, fileRows, table);
  }
  if (places) return places;
  throw new InputError(
    `${foreign.origin} has ${foreign.rows} rows, and ${table} has ${fileRows}. Give one row for each, in the same order or with their ids.`,
  );
}
