import type { CategoryColumn } from "@foldfarm/core";

/** By code point, as Python sorts. JavaScript's own order differs beyond the basic plane. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** Each row's trimmed text; blank where it is missing. */
export function textsOf({ codes, levels }: CategoryColumn): string[] {
  const texts = new Array<string>(codes.length);
  for (let row = 0; row < codes.length; row++) texts[row] = codes[row] < 0 ? "" : levels[codes[row]].trim();
  return texts;
}

export function countLevels({ codes, levels }: CategoryColumn): Int32Array {
  const counts = new Int32Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  return counts;
}

/** Writes each row's level's value into `result`, and `missing` for rows that have no level. */
export function spreadLevels<Values extends Int32Array | Float64Array>(
  codes: Int32Array,
  byLevel: ArrayLike<number>,
  missing: number,
  result: Values,
): Values {
  for (let row = 0; row < codes.length; row++) result[row] = codes[row] < 0 ? missing : byLevel[codes[row]];
  return result;
}

/** The column with each level renamed, or made missing by undefined. Its levels are distinct and all used. */
export function renameLevels(
  column: CategoryColumn,
  rename: (level: string) => string | undefined,
): CategoryColumn {
  const counts = countLevels(column);
  const seen = new Map<string, number>();
  const newCodes = column.levels.map((level, code) => {
    const name = counts[code] > 0 ? rename(level) : undefined;
    if (name === undefined) return -1;
    if (!seen.has(name)) seen.set(name, seen.size);
    return seen.get(name)!;
  });
  const codes = spreadLevels(column.codes, newCodes, -1, new Int32Array(column.codes.length));
  return { ...column, codes, levels: [...seen.keys()] };
}

/** One spelling for a value that programs write in several: 7 and 7.0, true and TRUE, é in one or two parts. */
export function canonicalLevel(text: string): string {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase();
  return /^-?\d+\.0+$/.test(text) ? text.slice(0, text.indexOf(".")) : text.normalize();
}
