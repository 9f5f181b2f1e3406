import {
  emptyColumnFindings,
  isEmpty,
  MOST_UNSEEN_EXAMPLES,
  sentinelFindings,
  unseenFindings,
  type UnseenLevels,
} from "@foldfarm/checks";
import type { CategoryColumn, Finding, Table } from "@foldfarm/core";
import { countLevels, isUsualMissing, type RawColumn, type RawTable, type Reading } from "@foldfarm/data";
import type { Layout } from "./layout.ts";

/** What a later file's rows hold that the models cannot use. */
export interface Mismatch {
  readonly findings: Finding[];
  readonly unseen: UnseenLevels[];
}

/** Calls `found` with each of the values that a column has, as often as it takes to count their rows. */
function findValues(
  column: RawColumn,
  wanted: readonly number[],
  found: (value: number, rows: number) => void,
): void {
  if (column.kind === "category") {
    const counts = countLevels(column);
    column.levels.forEach((level, code) => {
      if (counts[code] > 0 && level.trim() !== "" && wanted.includes(Number(level)))
        found(Number(level), counts[code]);
    });
    return;
  }
  // Sentinels are usually far below the rest, so most values need one comparison.
  const highest = Math.max(...wanted);
  const { values } = column;
  for (let row = 0; row < values.length; row++)
    if (values[row] <= highest && wanted.includes(values[row])) found(values[row], 1);
}

/** Sums a file's `Mismatch` over its batches. */
export class Mismatches {
  private rows = 0;
  private readonly unseen = new Map<string, { rows: number; examples: Set<string> }>();
  /** By column, then by value. */
  private readonly sentinels = new Map<string, Map<number, number>>();
  private empty?: string[];
  private textNames: string[] = [];

  constructor(private readonly reading: Reading) {}

  /** Must come before the layout is applied to `raw`, which turns its sentinels into missing values in place. */
  countSentinels(raw: RawTable, { sources }: Layout): this {
    sources.forEach(({ name, type }, at) => {
      if (type.kind !== "number" || !type.sentinels?.length) return;
      const counts = this.sentinels.get(name) ?? new Map<number, number>();
      findValues(raw.columns[at], type.sentinels, (value, rows) =>
        counts.set(value, (counts.get(value) ?? 0) + rows),
      );
      this.sentinels.set(name, counts);
    });
    return this;
  }

  add(raw: RawTable, table: Table): this {
    const { missing } = this.reading;
    const texts = new Map(raw.columns.map((column) => [column.name, column]));
    const read = table.columns.filter(({ name }) => texts.has(name));
    this.rows += table.rows;
    this.textNames = table.texts?.map(({ name }) => name) ?? [];
    const blankTexts = table.texts?.filter(({ codes }) => codes.every((code) => code < 0)) ?? [];
    const others = read.filter(({ name }) => !this.textNames.includes(name));
    const empty = [...others.filter(isEmpty), ...blankTexts].map(({ name }) => name);
    this.empty = this.empty?.filter((name) => empty.includes(name)) ?? empty;
    for (const column of read) {
      if (column.kind !== "category") continue;
      const { codes, levels } = texts.get(column.name) as CategoryColumn;
      const isFilled = levels.map((level) => !isUsualMissing(level.trim()) && !missing.has(level.trim()));
      const unseen = codes.filter((code, row) => column.codes[row] < 0 && isFilled[code]);
      if (unseen.length === 0) continue;
      const { rows = 0, examples = new Set<string>() } = this.unseen.get(column.name) ?? {};
      for (const code of unseen) if (examples.size < MOST_UNSEEN_EXAMPLES) examples.add(levels[code]);
      this.unseen.set(column.name, { rows: rows + unseen.length, examples });
    }
    return this;
  }

  /** Undefined if the rows have nothing that the training table lacks. */
  result(): Mismatch | undefined {
    const { origin } = this.reading;
    const unseen = Array.from(this.unseen, ([name, { rows, examples }]) => ({
      name,
      rows,
      examples: [...examples],
    }));
    const sentinels = [...this.sentinels].flatMap(([column, counts]) =>
      Array.from(counts, ([value, rows]) => ({ column, value, rows, table: origin, readAsMissing: true })),
    );
    // A new value of a text is no loss, since it is read by its words.
    const lost = unseen.filter(({ name }) => !this.textNames.includes(name));
    const findings = [
      ...unseenFindings(origin, this.rows, lost),
      ...emptyColumnFindings(origin, this.empty ?? []),
      ...sentinelFindings(sentinels),
    ];
    return findings.length + unseen.length > 0 ? { findings, unseen } : undefined;
  }
}
