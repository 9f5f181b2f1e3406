import type { CategoryColumn } from "@foldfarm/core";
import { canonicalLevel, isUsualMissing, PairIndex, spreadLevels } from "@foldfarm/data";
import type { KeySpelling } from "./layout.ts";
import { parseTime } from "./times.ts";

/** Without what spreadsheets and other programs do to whole numbers: 00042, 42.0 and 4.2e+01 are all 42. */
function plainNumber(text: string): string {
  if (/^\d+(\.\d+)?e\+\d\d?$/i.test(text) && Number.isSafeInteger(Number(text))) return String(Number(text));
  return /^\d+(\.0*)?$/.test(text) ? text.replace(/^0+(?=\d)|\.0*$/g, "") : canonicalLevel(text);
}

function plainDate(text: string): string | undefined {
  const day = parseTime(text, true);
  return day === undefined ? undefined : `day ${day}`;
}

const SPELLINGS: Record<KeySpelling, (text: string) => string> = {
  exact: (text) => text.normalize(),
  number: plainNumber,
  case: (text) => plainNumber(text).toLowerCase(),
  date: (text) => plainDate(text) ?? plainNumber(text).toLowerCase(),
};

/** Each level in one spelling, or undefined if it is blank. "NA" is a key like any other: it may be Namibia. */
function spell({ levels }: CategoryColumn, spelling: KeySpelling): (string | undefined)[] {
  return levels.map((level) => {
    const text = level.trim();
    return text === "" || (text !== "NA" && isUsualMissing(text)) ? undefined : SPELLINGS[spelling](text);
  });
}

/**
 * How loosely to match a key. Numbers match in any spelling, unless the main table itself has both 01 and 1, which
 * shows that they are different keys. Letter case and the form of dates are ignored only where that matches more keys.
 */
export function chooseSpelling(main: CategoryColumn, related: CategoryColumn): KeySpelling {
  const keysOf = (column: CategoryColumn, spelling: KeySpelling): Set<string> =>
    new Set(spell(column, spelling).filter((key) => key !== undefined));
  const total = keysOf(main, "exact").size;
  let best: { spelling: KeySpelling; matched: number } = { spelling: "exact", matched: -1 };
  for (const spelling of ["number", "case", "date"] as const) {
    const wanted = keysOf(main, spelling);
    if (wanted.size < total) break;
    const present = keysOf(related, spelling);
    const matched = [...wanted].filter((key) => present.has(key)).length;
    if (matched > best.matched) best = { spelling, matched };
    if (matched === total) break;
  }
  return best.spelling;
}

export function countMatched(keys: Int32Array): number {
  let count = 0;
  for (let row = 0; row < keys.length; row++) if (keys[row] >= 0) count++;
  return count;
}

/** Numbers a related table's keys from 0, and finds other rows' keys among them. A key may have several columns. */
export class KeyIndex {
  /** Each of the related table's rows' key, or -1 if a part of it is blank. */
  readonly keys: Int32Array;
  private readonly parts: Map<string, number>[];
  /** Each joins one more part to those before it. */
  private readonly pairs: PairIndex[];

  constructor(
    columns: readonly CategoryColumn[],
    private readonly spellings: readonly KeySpelling[],
  ) {
    this.parts = columns.map(() => new Map<string, number>());
    this.pairs = columns.slice(1).map(() => new PairIndex());
    this.keys = this.number(columns, true);
  }

  get size(): number {
    return (this.pairs.at(-1) ?? this.parts[0]).size;
  }

  get hasRepeats(): boolean {
    return countMatched(this.keys) > this.size;
  }

  /** Each row's key, or -1 if the related table lacks it. */
  find(columns: readonly CategoryColumn[]): Int32Array {
    return this.number(columns, false);
  }

  private number(columns: readonly CategoryColumn[], adds: boolean): Int32Array {
    const [first, ...others] = columns.map((column, part) => {
      const known = this.parts[part];
      const byLevel = spell(column, this.spellings[part]).map((key) => {
        if (key === undefined) return -1;
        if (adds && !known.has(key)) known.set(key, known.size);
        return known.get(key) ?? -1;
      });
      return spreadLevels(column.codes, byLevel, -1, new Int32Array(column.codes.length));
    });
    return others.reduce((keys, codes, at) => {
      const pairs = this.pairs[at];
      return keys.map((key, row) =>
        key < 0 || codes[row] < 0 ? -1 : adds ? pairs.add(key, codes[row]) : pairs.get(key, codes[row]),
      );
    }, first);
  }
}
