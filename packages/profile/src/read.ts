import { basename } from "node:path";
import {
  emptyColumnFindings,
  gathered,
  isEmpty,
  quoted,
  unseenFindings,
  type UnseenLevels,
} from "@foldfarm/checks";
import {
  type CategoryColumn,
  type Column,
  type ColumnSettings,
  type Finding,
  InputError,
  plainNote,
} from "@foldfarm/core";
import {
  type ColumnType,
  convertColumn,
  countLevels,
  type DataFile,
  needsText,
  parseNumber,
  type RawColumn,
  readAll,
  spreadLevels,
  typeColumn,
} from "@foldfarm/data";
import { commaShownBy, openInput, openLater, whyUnusable, withFileNames } from "@foldfarm/ingest";
import type { Sentinel, TableRole } from "./shape/profile.ts";

export type Settings = Omit<ColumnSettings, "target"> & { readonly targets: readonly string[] };

export interface ReadColumn {
  readonly column: Column<Float64Array>;
  readonly sentinels: readonly Sentinel[];
}

export interface TrainColumn extends ReadColumn {
  readonly type: ColumnType;
  readonly role: string;
}

export interface ReadTable<Item extends ReadColumn = ReadColumn> {
  readonly role: TableRole;
  readonly file: DataFile;
  readonly rows: number;
  readonly shownDecimal?: ",";
  readonly columns: ReadonlyMap<string, Item>;
}

export const UNREADABLE = "unreadable";

/**
 * Copies a column before typing, which changes numbers in place. Sentinels are counted by comparing the
 * result with the original.
 */
const copyOf = (raw: RawColumn): RawColumn =>
  raw.kind === "numeric" ? { ...raw, values: raw.values.slice() } : raw;

/** Counts the sentinels in a column: the numbers that typing replaced with missing values. */
function sentinelsOf(raw: RawColumn, column: Column<Float64Array>, table: TableRole): Sentinel[] {
  if (column.kind === "category") return [];
  const counts = new Map<number, number>();
  for (let row = 0; row < column.values.length; row++) {
    if (!Number.isNaN(column.values[row])) continue;
    const value =
      raw.kind === "numeric" ? raw.values[row] : parseNumber(raw.levels[raw.codes[row]]?.trim() ?? "", ".");
    if (value !== undefined && Number.isFinite(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return Array.from(counts, ([value, rows]) => ({ table, value, rows, readAsMissing: true }));
}

/**
 * Turns an input error into a finding. A profile should report a cell that would stop a run, not stop at it.
 */
function orFinding<Result>(findings: Finding[], read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.push({
      code: "bad-cell",
      severity: "serious",
      title: "A cell would stop a run.",
      text: error.message,
    });
    return undefined;
  }
}

function statedRole(name: string, { targets, id, weight, drop }: Settings): string | undefined {
  if (targets.includes(name)) return "target";
  if (name === id || name === weight) return name === id ? "id" : "weight";
  return drop?.includes(name) ? "dropped" : undefined;
}

/** Every column, typed as a run would type it, and the settings with the names in the file's letter case. */
export async function readTrain(
  path: string,
  asked: Settings,
  findings: Finding[],
): Promise<ReadTable<TrainColumn> & { settings: Settings }> {
  const file = { path, name: basename(path) };
  const { source, reading } = await openInput(file, asked);
  const { target, ...named } = withFileNames({ ...asked, target: [...asked.targets] }, source.names);
  const settings = { ...named, targets: target };
  const stated = new Map(Object.entries(settings.types ?? {}));
  const requests = source.names.map((name) => ({
    name,
    asText: (stated.get(name) ?? "number") !== "number",
  }));
  const { rows, columns } = await readAll(file, source, requests);
  findings.push(...source.notes.map(plainNote));
  const typeOne = (raw: RawColumn): TrainColumn => {
    const given = statedRole(raw.name, settings);
    const typed = orFinding(given ? [] : findings, () =>
      typeColumn(copyOf(raw), reading, stated.get(raw.name)),
    );
    const { column, type, notes, text } = typed ?? typeColumn(raw, reading, "category");
    const isExempt = stated.has(raw.name) || type.kind === "date";
    const role =
      given ??
      (typed
        ? ((isExempt ? undefined : whyUnusable(column, { text })) ?? (text === "text" ? text : "feature"))
        : UNREADABLE);
    if (role === "feature" && type.kind === "category") findings.push(...notes.map(plainNote));
    return { column, type, role, sentinels: sentinelsOf(raw, column, "train") };
  };
  return {
    settings,
    role: "train",
    file,
    rows,
    shownDecimal: commaShownBy(reading),
    columns: new Map(columns.map((raw) => [raw.name, typeOne(raw)])),
  };
}

/**
 * Recodes a column to use the training column's codes. Levels that only this column has get the codes after
 * those.
 */
function alignLevels(column: CategoryColumn, { levels }: CategoryColumn): CategoryColumn {
  const codes = new Map(levels.map((level, code) => [level, code]));
  const counts = countLevels(column);
  const byLevel = column.levels.map((level, code) =>
    counts[code] === 0 ? -1 : (codes.get(level) ?? codes.set(level, codes.size).size - 1),
  );
  return {
    ...column,
    codes: spreadLevels(column.codes, byLevel, -1, column.codes),
    levels: [...codes.keys()],
  };
}

/**
 * The levels that the training column `own` lacks. `column` must already be aligned with it by `alignLevels`.
 */
function unseenLevels(column: Column<Float64Array> | undefined, own: Column<Float64Array>): UnseenLevels[] {
  if (column?.kind !== "category" || own.kind !== "category") return [];
  const rows = column.codes.filter((code) => code >= own.levels.length).length;
  return [{ name: own.name, rows, examples: column.levels.slice(own.levels.length) }];
}

/**
 * Findings about another table's features. `names` lists the file's columns, including any that could not be
 * read because of a bad cell.
 */
function featureFindings(
  { role, file, rows, columns }: ReadTable,
  features: readonly Column<Float64Array>[],
  names: ReadonlySet<string>,
): Finding[] {
  const origin = quoted(file.name);
  const empty = features.filter(({ name }) => columns.has(name) && isEmpty(columns.get(name)!.column));
  return [
    ...gathered(
      "missing-column",
      role === "test" ? "serious" : "warning",
      `The ${role} table lacks features:`,
      features
        .filter(({ name }) => !names.has(name))
        .map(({ name }) => ({ column: name, text: quoted(name) })),
      'Add them, or list them under "data.drop".',
    ),
    ...emptyColumnFindings(
      origin,
      empty.map(({ name }) => name),
    ),
    ...unseenFindings(
      origin,
      rows,
      features.flatMap((own) => unseenLevels(columns.get(own.name)?.column, own)),
    ),
  ];
}

/** Another table's features and target, read as the training table's were. */
export async function readOther(
  role: TableRole,
  path: string,
  train: ReadTable<TrainColumn>,
  settings: Settings,
  findings: Finding[],
): Promise<ReadTable> {
  const file = { path, name: basename(path) };
  const features = [...train.columns.values()]
    .filter((own) => own.role === "feature")
    .map((own) => own.column);
  const { source, reading } = await openLater(file, {
    ...settings,
    shownDecimal: train.shownDecimal,
    sources: features,
  });
  const names = new Set(source.names);
  const shared = [...train.columns.values()].filter(
    (own) => ["feature", "target"].includes(own.role) && names.has(own.column.name),
  );
  if (shared.length === 0) {
    throw new InputError(
      `${reading.origin} shares no feature with ${JSON.stringify(train.file.name)}. Give a ${role} table with the same columns.`,
    );
  }
  const raw = await readAll(
    file,
    source,
    shared.map(({ column, type }) => ({
      name: column.name,
      asText: needsText(type),
    })),
  );
  const columns = new Map<string, ReadColumn>();
  shared.forEach(({ column: own, type }, at) => {
    const typed = orFinding(findings, () => convertColumn(copyOf(raw.columns[at]), type, reading));
    if (!typed) return;
    const column = typed.kind === "category" ? alignLevels(typed, own as CategoryColumn) : typed;
    columns.set(own.name, {
      column,
      sentinels: sentinelsOf(raw.columns[at], column, role),
    });
  });
  const table = { role, file, rows: raw.rows, columns };
  findings.push(...featureFindings(table, features, names));
  return table;
}
