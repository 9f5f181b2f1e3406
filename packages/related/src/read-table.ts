import { InputError, listNames, matchName, suggest, type CategoryColumn } from "@foldfarm/core";
import { isNamedLikeId, mapColumns, readAll, textsOf, typeColumn, type TypedColumn } from "@foldfarm/data";
import type { OpenTable, Quantity, StatedTable, TrainingTable } from "./inputs.ts";
import { chooseSpelling, countMatched, KeyIndex } from "./keys.ts";
import type { KeyPart, TimeColumn } from "./layout.ts";
import { areWholeDays, endOf, inUtc } from "./times.ts";

/** A related table as it is first read, before anything is decided about its features. */
export interface ReadTable {
  readonly settings: StatedTable["settings"];
  readonly origin: string;
  readonly key: readonly KeyPart[];
  readonly index: KeyIndex;
  /** Each main row's key in the index. */
  readonly mainKeys: Int32Array;
  readonly time?: TimeColumn & Quantity;
  /** Set if both it and the main table give their times with offsets, so that the two can be compared in UTC. */
  readonly isInUtc: boolean;
  /** All but the key, the time and the dropped ones. */
  readonly columns: readonly TypedColumn[];
}

export function requireColumn({ source, reading }: OpenTable, name: string, role: string): string {
  const found = matchName(name, source.names);
  if (found !== undefined) return found;
  throw new InputError(
    `${reading.origin} has no column ${JSON.stringify(name)} for ${role}. ${suggest(name, source.names)}`,
  );
}

const example = (columns: readonly CategoryColumn[]): string =>
  listNames(columns.map((column) => textsOf({ ...column, codes: column.codes.subarray(0, 1) })[0]));

function matchKeys(
  { matches, reading }: StatedTable,
  own: readonly CategoryColumn[],
  main: TrainingTable,
): Pick<ReadTable, "key" | "index" | "mainKeys"> {
  const theirs = matches.map((name) => main.keyColumns.get(name)!);
  const spellings = own.map((column, part) => chooseSpelling(theirs[part], column));
  const index = new KeyIndex(own, spellings);
  const mainKeys = index.find(theirs);
  if (countMatched(mainKeys) === 0) {
    throw new InputError(
      `No row of ${main.origin} has a key that is in ${reading.origin}. Its ${listNames(matches)} starts with ` +
        `${example(theirs)}, and the related table's ${listNames(own.map(({ name }) => name))} with ${example(own)}. ` +
        `Correct "key" or "matches", or spell the keys alike.`,
    );
  }
  const key = own.map(({ name }, part) => ({ name, matches: matches[part], spelling: spellings[part] }));
  return { key, index, mainKeys };
}

/** The table with one of its columns as its time. */
export function withTime(table: ReadTable, name: string): ReadTable {
  const { column, type } = table.columns.find((typed) => typed.column.name === name)!;
  if (column.kind !== "numeric" || column.values.every(Number.isNaN)) {
    throw new InputError(
      `${JSON.stringify(name)} cannot be the time of ${table.origin}: it holds neither dates nor numbers. ` +
        `Name another column, or write its values as dates such as 2024-01-31.`,
    );
  }
  const { values } = column;
  const time = {
    name,
    type,
    ...(type.kind === "date" && areWholeDays(values) && { wholeDays: true as const }),
  };
  return {
    ...table,
    time: { ...time, values, end: endOf(values, time) },
    columns: table.columns.filter((typed) => typed.column !== column),
  };
}

/** Reads and types every row, and matches the keys. */
export async function readTable(stated: StatedTable, main: TrainingTable): Promise<ReadTable> {
  const { file, source, reading, settings } = stated;
  const keyNames = [settings.key].flat().map((name) => requireColumn(stated, name, "its key"));
  const timeName = settings.time ? requireColumn(stated, settings.time, "its time") : undefined;
  const dropped = (settings.drop ?? []).map((name) => requireColumn(stated, name, '"drop"'));
  const types = new Map(
    Object.entries(settings.types ?? {}).map(([name, type]) => [
      requireColumn(stated, name, '"types"'),
      type,
    ]),
  );
  const names = source.names.filter(
    (name) => name === timeName || !(keyNames.includes(name) || dropped.includes(name)),
  );
  // The number of a product or a shop is a label, which has no meaningful sum.
  for (const name of names)
    if (name !== timeName && !types.has(name) && isNamedLikeId(name)) types.set(name, "category");

  const raw = await readAll(file, source, [
    ...keyNames.map((name) => ({ name, asText: true })),
    ...names.map((name) => ({ name, asText: (types.get(name) ?? "number") !== "number" })),
  ]);
  const matched = matchKeys(stated, raw.columns.slice(0, keyNames.length) as CategoryColumn[], main);
  const cells = raw.columns.slice(keyNames.length);
  const typed = mapColumns(cells, (column) => typeColumn(column, reading, types.get(column.name)));
  // A parent's dates are features, which keep the hour as it is written. Other dates are compared with the moment.
  const comparesZones =
    (timeName !== undefined || matched.index.hasRepeats) && main.quantities.some(({ inUtc }) => inUtc);
  const zoned = typed.map((column, at) =>
    comparesZones ? inUtc(cells[at], column.type, reading) : undefined,
  );
  const table = {
    ...matched,
    settings,
    origin: reading.origin,
    columns: typed.map((column, at) => ({ ...column, ...zoned[at] })),
    isInUtc: zoned.some(Boolean),
  };
  return timeName === undefined ? table : withTime(table, timeName);
}
