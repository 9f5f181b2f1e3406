import { readColumns, unreadable } from "@foldfarm/data";
import { fileIn, type Folder } from "./folder.ts";

export const PLANET_ID = "planet_id";

/** Reads the `wanted` columns of a CSV file, keyed by planet id. A missing file gives an empty map. */
export async function readPlanetRows(
  folder: Folder,
  name: string,
  wanted: readonly string[],
): Promise<Map<string, number[]>> {
  const file = fileIn(folder, name);
  if (!file) return new Map();
  const columns = new Map((await readColumns(file)).map((column) => [column.name, column.values]));
  // Ids are read as numbers because the competition's test table spells folder 123 as "123.0".
  const [ids, ...values] = [PLANET_ID, ...wanted].map((column) => {
    const numbers = columns.get(column);
    if (numbers instanceof Float64Array) return numbers;
    throw unreadable(file, `it needs a column of numbers named ${JSON.stringify(column)}. Copy it again.`);
  });
  const rows = new Map<string, number[]>();
  ids.forEach((id, row) => {
    if (!Number.isSafeInteger(id) || rows.has(String(id))) {
      throw unreadable(file, `row ${row + 1} has the id ${id}. Give each planet a whole number of its own.`);
    }
    rows.set(
      String(id),
      values.map((column) => column[row]),
    );
  });
  return rows;
}
