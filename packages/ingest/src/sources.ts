import { InputError, listNames, type CategoryColumn, type Column, type ColumnSettings } from "@foldfarm/core";
import {
  compareText,
  isNamedLikeTime,
  mapColumns,
  renameLevels,
  spreadLevels,
  typeColumn,
  type RawColumn,
  type Reading,
  type StatedType,
  type TypedColumn,
  needsText,
} from "@foldfarm/data";
import type { SourceColumn } from "./layout.ts";
import { keepLongCodesApart } from "./long-codes.ts";
import { refuseMixedPercentages, scaleOf } from "./scale.ts";
import { whyUnusable } from "./unusable.ts";

export function statedTypeOf({ types = {} }: ColumnSettings, name: string): StatedType | undefined {
  return Object.hasOwn(types, name) ? types[name] : undefined;
}

/** With its used levels in code point order, so that the order of rows does not decide the codes. */
export function sortLevels(column: CategoryColumn): CategoryColumn {
  const used = renameLevels(column, (level) => level);
  const levels = used.levels.toSorted(compareText);
  const ranks = new Map(levels.map((level, rank) => [level, rank]));
  const byLevel = used.levels.map((level) => ranks.get(level)!);
  return { ...used, codes: spreadLevels(used.codes, byLevel, -1, used.codes), levels };
}

/** A column that is returned beside the features. `raw` is text, since a group's id may not fit a double. */
export function typeCarried(
  raw: RawColumn,
  settings: ColumnSettings,
  reading: Reading,
): Column<Float64Array> {
  // Years that a file stores as text still have an order, and group 999 is a group like any other.
  const typed = typeColumn(raw, { ...reading, storedAsText: undefined }, statedTypeOf(settings, raw.name));
  const hasLostValues = typed.sentinelsFound?.some((value) => value > -999);
  let { column } = hasLostValues ? typeColumn(raw, reading, "number") : typed;
  if (column.kind === "numeric" && column.values.some((value) => Math.abs(value) > Number.MAX_SAFE_INTEGER)) {
    ({ column } = typeColumn(raw, reading, "category"));
  }
  return column.kind === "category" ? sortLevels(column) : column;
}

export interface Source extends SourceColumn, Pick<TypedColumn, "text"> {
  readonly column: Column<Float64Array>;
  /** Why it is not a feature, though nobody asked to leave it out. */
  readonly unusable?: string;
  readonly sentinelsFound?: readonly number[];
}

interface Typing {
  readonly settings: ColumnSettings;
  readonly reading: Reading;
  readonly unwanted: ReadonlySet<string>;
  /** The columns that the folds go by and that are features too. */
  readonly carried?: readonly string[];
  /** Takes the rows that have a target. */
  keep(this: void, column: Column<Float64Array>): Column<Float64Array>;
}

/** Dropping a column is a remedy for its bad cells, so they make it text and not an error. */
function typeUnwanted(raw: RawColumn, reading: Reading, stated?: StatedType): TypedColumn {
  try {
    return { ...typeColumn(raw, reading, stated), notes: [] };
  } catch (error) {
    if (error instanceof InputError) return typeColumn(raw, reading, "category");
    throw error;
  }
}

export function sentinelNote(value: number, names: readonly string[]): string {
  return (
    `${value} is read as missing in ${listNames(names)}, where it stands apart from all other values. ` +
    `To keep it, make the column a "number" under "data.types".`
  );
}

function sentinelNotes(sources: readonly Source[]): string[] {
  const values = new Set(sources.flatMap(({ sentinelsFound = [] }) => sentinelsFound));
  return [...values].map((value) => {
    const names = sources
      .filter(({ sentinelsFound }) => sentinelsFound?.includes(value))
      .map(({ name }) => name);
    return sentinelNote(value, names);
  });
}

export function leftOutNotes(sources: readonly Source[]): string[] {
  const reasons = new Set(sources.flatMap(({ unusable }) => unusable ?? []));
  return [...reasons].map((reason) => {
    const names = sources.filter(({ unusable }) => unusable === reason).map(({ name }) => name);
    return `Left out as ${reason}: ${listNames(names)}. To keep a column, give it a type under "data.types".`;
  });
}

/** Gives `read`'s result. If that finds bad cells, as in the target, the error lists those of the other columns too. */
export function listingBadSources<Result>(
  read: () => Result,
  columns: readonly RawColumn[],
  typing: Omit<Typing, "keep">,
): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    try {
      typeSources(columns, { ...typing, keep: (column) => column }, []);
    } catch (other) {
      if (other instanceof InputError) throw new InputError(`${error.message}\n${other.message}`);
    }
    throw error;
  }
}

/** Types every column that may be a feature or feed one. */
export function typeSources(
  columns: readonly RawColumn[],
  { settings, reading, unwanted, carried, keep }: Typing,
  notes: string[],
): Source[] {
  const sources = mapColumns(columns, (raw): Source => {
    const { name } = raw;
    const stated = statedTypeOf(settings, name);
    const read = (unwanted.has(name) ? typeUnwanted : typeColumn)(raw, reading, stated);
    const typed = stated || unwanted.has(name) ? read : keepLongCodesApart(read);
    const column = keep(typed.column);
    // A series' day or week may simply count its rows, as an id does.
    const isClock = column.kind === "numeric" && carried?.includes(name) && isNamedLikeTime(name);
    const isExempt = stated || unwanted.has(name) || typed.type.kind === "date" || (isClock ?? false);
    const unusable = isExempt ? undefined : whyUnusable(column, typed);
    if (!unusable) notes.push(...typed.notes);
    const isNumber = !needsText(typed.type) && column.kind === "numeric";
    if (isNumber && !stated && !unwanted.has(name)) refuseMixedPercentages(raw, typed.column, reading);
    const scale = isNumber ? scaleOf(raw, column.values, stated !== undefined) : undefined;
    return {
      name,
      type: typed.type,
      scale,
      column,
      text: typed.text,
      unusable,
      sentinelsFound: typed.sentinelsFound,
    };
  });
  notes.push(...sentinelNotes(sources.filter(({ name, unusable }) => !unusable && !unwanted.has(name))));
  return sources;
}
