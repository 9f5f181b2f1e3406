import { z } from "zod";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames });

/** Keeps the named columns, in the table's order. */
export const select: TransformKind<z.output<typeof schema>> = {
  name: "select",
  version: 1,
  schema,
  removes: ({ columns }, name) => !columns.includes(name),
  fit({ features, columns }) {
    const kept = new Set(columns);
    return { drop: features.columns.filter((column) => !kept.has(column)).map(({ name }) => name) };
  },
};
