import type { CategoryColumn, Column, ColumnSettings } from "@foldfarm/core";
import type { RawColumn } from "../read/source.ts";
import type { ColumnType, DateType, NumberType, Reading } from "./column-type.ts";
import { convertColumn, needsText, presentLevels, toCategory, toNumbers } from "./convert.ts";
import { holdsDates } from "./date-numbers.ts";
import { findZoneRule, shownOrder } from "./dates.ts";
import { notationNamed } from "./notations/registry.ts";
import { type TextUse, textUseOf } from "./free-text.ts";
import { findSentinels } from "./sentinels.ts";
import { findSpellings } from "./spellings.ts";
import { holdsStoredCodes, inferFromText, statedNumberType } from "./text-forms.ts";

export type StatedType = NonNullable<ColumnSettings["types"]>[string];

export interface TypedColumn {
  readonly column: Column<Float64Array>;
  readonly type: ColumnType;
  readonly notes: readonly string[];
  /** Set if it is read by its words. Its cells are converted as a category's are. */
  readonly text?: TextUse;
  /** The values, such as -9999, that it has and that were taken for missing. */
  readonly sentinelsFound?: readonly number[];
}

function statedType(column: RawColumn, stated: StatedType, reading: Reading): ColumnType {
  if (stated === "category" || stated === "text") return { kind: "category" };
  if (stated === "number")
    return column.kind === "numeric" ? { kind: stated } : statedNumberType(column, reading);
  const texts = presentLevels(column as CategoryColumn, reading);
  const order = stated === "date" ? shownOrder(texts) : stated === "date_dmy" ? "dmy" : "mdy";
  return { kind: "date", order, zone: findZoneRule(texts) };
}

function typeCategory(
  raw: RawColumn,
  reading: Reading,
  stated: StatedType | undefined,
  notes: string[],
): TypedColumn {
  const asWritten = toCategory(raw, { kind: "category" }, reading);
  const text = textUseOf(asWritten, stated);
  if (text === "text") return { column: asWritten, type: { kind: "category" }, notes, text };
  const { spellings, stray } = findSpellings(asWritten, stated === "category");
  const type = { kind: "category", spellings } as const;
  if (!stray) return { column: asWritten, type, notes, text };
  const note =
    `In ${JSON.stringify(raw.name)}, levels that differ only in case or spacing are one: ` +
    `${JSON.stringify(stray.level.slice(0, 60))} is read as ${JSON.stringify(stray.kept.slice(0, 60))}. ` +
    `To keep them apart, make the column a "category" under "data.types".`;
  return { column: toCategory(asWritten, type, reading), type, notes: [...notes, note], text };
}

/** Numbers may turn out to be dates, or codes that the file stores as text, or to have sentinels among them. */
function typeNumbers(raw: RawColumn, form: NumberType, reading: Reading): TypedColumn {
  const name = JSON.stringify(raw.name);
  const numbers = { kind: "numeric", name: raw.name, values: toNumbers(raw, reading, form) } as const;
  if (!form.notation && holdsDates(raw.name, numbers.values)) {
    const type: DateType = { kind: "date", zone: "written" };
    const note = `The numbers in ${name} are read as dates. To keep them, make the column a "number" under "data.types".`;
    return { column: convertColumn(numbers, type, reading), type, notes: [note] };
  }
  if (raw.kind === "category" && holdsStoredCodes(raw, reading)) {
    const note = `${name} is read as a category, since the file stores its digits as text. For a quantity, make it a "number" under "data.types".`;
    return typeCategory(raw, reading, undefined, [note]);
  }
  if (form.notation && needsText(form)) {
    const withHour = notationNamed(form.notation.name).holdsTimesOfDay?.(numbers.values);
    return { column: numbers, type: { ...form, ...(withHour && { withHour }) }, notes: [] };
  }
  const { sentinels, found } = findSentinels(numbers.values);
  const type = { ...form, sentinels };
  return {
    column: found.length > 0 ? convertColumn(numbers, type, reading) : numbers,
    type,
    notes: [],
    sentinelsFound: found,
  };
}

/** Decides a training column's type and converts it. With a stated type but `number`, it must be text. */
export function typeColumn(raw: RawColumn, reading: Reading, stated?: StatedType): TypedColumn {
  const notes: string[] = [];
  let type: ColumnType = { kind: "number" };
  if (stated) type = statedType(raw, stated, reading);
  else if (raw.kind === "category") type = inferFromText(raw, reading, notes);
  if (type.kind === "category") return typeCategory(raw, reading, stated, notes);
  if (type.kind === "number" && !stated) return typeNumbers(raw, type, reading);
  return { column: convertColumn(raw, type, reading), type, notes };
}
