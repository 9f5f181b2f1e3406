import { formatCount, renameLevels, textColumn, type TypedColumn } from "@foldfarm/data";

const EXACT_AS_FLOAT = 2 ** 24;
const MOST_CODES = 10_000;

/** The distinct values, if they are a few whole numbers that repeat, some too long for a float. */
function longCodesOf(values: Float64Array): number[] | undefined {
  let longest = 0;
  for (let row = 0; row < values.length; row++) if (values[row] > longest) longest = values[row];
  if (longest <= EXACT_AS_FLOAT) return undefined;
  const codes = new Set<number>();
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    if (!Number.isSafeInteger(value) || codes.add(value).size > Math.min(MOST_CODES, values.length / 2))
      return undefined;
  }
  return [...codes];
}

/** Learners get floats, in which store numbers such as 100000001 to 100000040 would be six values. */
export function keepLongCodesApart(typed: TypedColumn): TypedColumn {
  const { column, type } = typed;
  if (column.kind !== "numeric" || type.kind !== "number") return typed;
  const { name, values } = column;
  const codes = longCodesOf(values);
  if (!codes || new Set(codes.map(Math.fround)).size > codes.length / 2) return typed;
  const texts = textColumn(name, values.length, (row) =>
    Number.isNaN(values[row]) ? "" : String(values[row]),
  );
  const note =
    `${JSON.stringify(name)} is read as a category: as numbers, most of its ${formatCount(codes.length)} long codes ` +
    `would be rounded together. For a quantity, make it a "number" under "data.types".`;
  return {
    column: renameLevels(texts, (level) => level || undefined),
    type: { kind: "category" },
    notes: [note],
  };
}
