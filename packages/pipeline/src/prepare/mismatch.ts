import { listNames, type CategoryColumn, type Column, type Table } from "@foldfarm/core";
import { formatCount, isUsualMissing, type RawTable, type Reading } from "@foldfarm/data";

const isEmpty = (column: Column): boolean =>
  column.kind === "numeric" ? column.values.every(Number.isNaN) : column.codes.every((code) => code < 0);

/** What a later file's rows hold that the models cannot use, summed over its batches. */
export class Mismatches {
  private rows = 0;
  private readonly unseen = new Map<string, { rows: number; example: string }>();
  private empty?: string[];

  constructor(private readonly reading: Reading) {}

  add(raw: RawTable, table: Table): this {
    const { missing } = this.reading;
    const texts = new Map(raw.columns.map((column) => [column.name, column]));
    const read = table.columns.filter(({ name }) => texts.has(name));
    this.rows += table.rows;
    const empty = read.filter(isEmpty).map(({ name }) => name);
    this.empty = this.empty?.filter((name) => empty.includes(name)) ?? empty;
    for (const column of read) {
      if (column.kind !== "category") continue;
      const { codes, levels } = texts.get(column.name) as CategoryColumn;
      const isFilled = levels.map((level) => !isUsualMissing(level.trim()) && !missing.has(level.trim()));
      const unseen = codes.filter((code, row) => column.codes[row] < 0 && isFilled[code]);
      if (unseen.length === 0) continue;
      const { rows = 0, example = levels[unseen[0]] } = this.unseen.get(column.name) ?? {};
      this.unseen.set(column.name, { rows: rows + unseen.length, example });
    }
    return this;
  }

  notes(): string[] {
    const { origin } = this.reading;
    const emptyNotes = this.empty?.length
      ? [`No row of ${origin} has a usable value in ${listNames(this.empty)}.`]
      : [];
    if (this.unseen.size === 0) return emptyNotes;
    // The worst column is the example: many unseen levels mean that it is spelled another way.
    const [[name, worst], ...others] = [...this.unseen].sort(([, a], [, b]) => b.rows - a.rows);
    return [
      `In ${formatCount(worst.rows)} of the ${formatCount(this.rows)} rows of ${origin}, ${JSON.stringify(name)} ` +
        `has a value that the training table lacks, such as ${JSON.stringify(worst.example.trim().slice(0, 60))}. ` +
        `Such values count as missing${others.length > 0 ? `, also in ${listNames(others.map(([other]) => other))}` : ""}.`,
      ...emptyNotes,
    ];
  }
}
