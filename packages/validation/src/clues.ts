import { convertColumn, type DataFile, needsText, readAll } from "@foldfarm/data";
import {
  type Column,
  gather,
  InputError,
  type RowIndices,
  sortNumbers,
  type Table,
  textHashes,
} from "@foldfarm/core";
import { type Layout, openLater, type SourceColumn } from "@foldfarm/ingest";

/**
 * One of the file's columns, as numbers, in the training and test rows. NaN means missing, or a level that
 * the training rows lack.
 */
export interface Clue {
  readonly name: string;
  readonly kind: "date" | "number" | "category" | "text";
  readonly isFeature: boolean;
  readonly train: Float32Array | Float64Array;
  /**
   * The rows of all test files, one file after another. Absent if there is no test file, or if one lacks the
   * column.
   */
  readonly test?: Float32Array | Float64Array;
}

function numbersOf<Values extends Float32Array | Float64Array>(
  column: Column<Values>,
): Values | Float32Array {
  if (column.kind === "numeric") return column.values;
  const values = new Float32Array(column.codes);
  for (let row = 0; row < values.length; row++) if (values[row] < 0) values[row] = NaN;
  return values;
}

function joined(parts: readonly (Clue["train"] | undefined)[]): Clue["test"] {
  if (parts.length <= 1 || parts.includes(undefined)) return parts.length === 1 ? parts[0] : undefined;
  const all = new Float64Array(parts.reduce((rows, part) => rows + part!.length, 0));
  parts.reduce((start, part) => (all.set(part!, start), start + part!.length), 0);
  return all;
}

const kindOf = ({ type }: SourceColumn): Clue["kind"] =>
  type.kind === "date" || type.kind === "category" ? type.kind : "number";

/**
 * Clues from the features that are columns of the file itself. Columns added by recipes or date parts are
 * derived from these, and are skipped.
 */
export function featureClues({ sources }: Layout, train: Table, tests: readonly Table[]): Clue[] {
  const places = new Map(train.columns.map(({ name }, at) => [name, at]));
  const columns = sources.flatMap((source): Clue[] => {
    const at = places.get(source.name);
    if (at === undefined) return [];
    const test = joined(tests.map(({ columns }) => numbersOf(columns[at])));
    return [
      { name: source.name, kind: kindOf(source), isFeature: true, train: numbersOf(train.columns[at]), test },
    ];
  });
  // A text says nothing of time or of groups, but rows that differ in it are not copies.
  const testTexts = tests.map(textHashes);
  const texts = textHashes(train).map(({ name, values }, at): Clue => ({
    name,
    kind: "text",
    isFeature: true,
    train: values,
    test: joined(testTexts.map((hashes) => hashes[at].values)),
  }));
  return [...columns, ...texts];
}

/**
 * Reads those of the wanted columns that the file has. The run does not need them, so a column with a bad
 * cell is skipped and is no error.
 */
async function readSome(
  file: DataFile,
  layout: Layout,
  wanted: readonly SourceColumn[],
): Promise<Map<string, Column<Float64Array>>> {
  const { source, reading } = await openLater(file, { ...layout, sources: wanted });
  const present = wanted.filter(({ name }) => source.names.includes(name));
  const columns = new Map<string, Column<Float64Array>>();
  if (present.length === 0) return columns;
  const requests = present.map(({ name, type }) => ({ name, asText: needsText(type) }));
  const raw = await readAll(file, source, requests);
  present.forEach(({ name, type }, at) => {
    try {
      columns.set(name, convertColumn(raw.columns[at], type, reading));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  return columns;
}

function inCodesOf(known: Column<Float64Array>, column: Column<Float64Array>): Column<Float64Array> {
  if (known.kind === "numeric" || column.kind === "numeric") return column;
  const codes = new Map(known.levels.map((level, code) => [level, code]));
  const byLevel = column.levels.map((level) => codes.get(level) ?? -1);
  return { ...column, codes: column.codes.map((code) => byLevel[code] ?? -1) };
}

/**
 * Clues from columns that are not features, such as a dropped date or an id that repeats, which may still
 * show how rows belong together. `keptRows` lists the training file's rows that the table has, if it lacks
 * some.
 */
export async function spareClues(
  layout: Layout,
  spare: readonly SourceColumn[],
  files: { readonly train: DataFile; readonly tests: readonly DataFile[] },
  keptRows?: RowIndices,
): Promise<Clue[]> {
  const train = await readSome(files.train, layout, spare);
  const tests: (typeof train)[] = [];
  for (const file of files.tests) tests.push(await readSome(file, layout, spare));
  return spare.flatMap((source) => {
    const { name } = source;
    const known = train.get(name);
    if (!known) return [];
    const values = numbersOf(known);
    const test = joined(
      tests.map((read) => read.get(name)).map((own) => own && numbersOf(inCodesOf(known, own))),
    );
    return [
      {
        name,
        kind: kindOf(source),
        isFeature: false,
        train: keptRows ? gather(values, keptRows) : values,
        test,
      },
    ];
  });
}

/** The values that are not missing, in order. */
export function sortedValues(values: Clue["train"]): Float64Array {
  const sorted = sortNumbers(values.slice());
  let count = sorted.length;
  while (count > 0 && Number.isNaN(sorted[count - 1])) count--;
  return new Float64Array(sorted.subarray(0, count));
}

/** About 200 of the values, at even intervals. */
export function glanceAt(values: Clue["train"]): Float64Array {
  const step = Math.ceil(values.length / 200) || 1;
  return Float64Array.from({ length: Math.ceil(values.length / step) }, (_, at) => values[at * step]);
}

export function distinctCount(sorted: Float64Array): number {
  let count = 0;
  for (let at = 0; at < sorted.length; at++) if (at === 0 || sorted[at] !== sorted[at - 1]) count++;
  return count;
}

export function isWhole(values: Clue["train"]): boolean {
  for (let row = 0; row < values.length; row++)
    if (!Number.isInteger(values[row]) && !Number.isNaN(values[row])) return false;
  return true;
}
