import { listNames, type CategoryColumn, type Table } from "@foldfarm/core";
import { formatCount, isUsualMissing, type RawTable, type Reading } from "@foldfarm/data";

/** One sentence, with the worst column as its example: many unseen levels mean that it is spelled another way. */
export function unseenLevelNotes(raw: RawTable, table: Table, { origin, missing }: Reading): string[] {
  const texts = new Map(raw.columns.map((column) => [column.name, column]));
  const found = table.columns.flatMap((column) => {
    const text = texts.get(column.name) as CategoryColumn | undefined;
    if (column.kind !== "category" || !text) return [];
    const isFilled = text.levels.map((level) => !isUsualMissing(level.trim()) && !missing.has(level.trim()));
    const unseen = text.codes.filter((code, row) => column.codes[row] < 0 && isFilled[code]);
    return unseen.length > 0
      ? [{ name: column.name, rows: unseen.length, example: text.levels[unseen[0]] }]
      : [];
  });
  if (found.length === 0) return [];
  const [worst, ...others] = found.sort((a, b) => b.rows - a.rows);
  return [
    `In ${formatCount(worst.rows)} of the ${formatCount(table.rows)} rows of ${origin}, ${JSON.stringify(worst.name)} ` +
      `has a value that the training table lacks, such as ${JSON.stringify(worst.example.trim().slice(0, 60))}. ` +
      `Such values count as missing${others.length > 0 ? `, also in ${listNames(others.map(({ name }) => name))}` : ""}.`,
  ];
}

export function emptyColumnNotes(raw: RawTable, table: Table, { origin }: Reading): string[] {
  const read = new Set(raw.columns.map(({ name }) => name));
  const empty = table.columns.filter(
    (column) =>
      read.has(column.name) &&
      (column.kind === "numeric"
        ? column.values.every(Number.isNaN)
        : column.codes.every((code) => code < 0)),
  );
  return empty.length > 0
    ? [`No row of ${origin} has a usable value in ${listNames(empty.map(({ name }) => name))}.`]
    : [];
}
