import type { ColumnFacts, Settings } from "@foldfarm/formats";

/** Transforms that choose their own columns, so that they suit any table that `applies` lets through. */
export interface View {
  readonly name: string;
  readonly transforms: readonly Settings[];
  applies(columns: readonly ColumnFacts[]): boolean;
}

const FEW_LEVELS = 8;

export const VIEWS: readonly View[] = [
  {
    name: "arithmetic",
    transforms: [{ arithmetic: {} }],
    applies: (columns) =>
      columns.filter(({ kind, levels = Infinity }) => kind === "numeric" && levels > 2).length > 1,
  },
  {
    name: "encoded",
    transforms: [{ integerCodes: {} }, { combine: {} }, { frequencyEncode: {} }, { targetEncode: {} }],
    applies: (columns) =>
      columns.some(({ kind, levels = 0 }) => levels > (kind === "category" ? 2 : FEW_LEVELS)),
  },
];
