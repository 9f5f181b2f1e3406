import { z } from "zod";
import { isMadeFromText } from "../text/names.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({ columns: columnNames });

/** Keeps the named columns, in the table's order. A text's name stands for the columns made from it too. */
export const select: TransformKind<z.output<typeof schema>> = {
  name: "select",
  version: 1,
  schema,
  takesText: true,
  removes: ({ columns }, name) => !columns.includes(name),
  fit({ features: { columns, texts = [] } }, { columns: named }) {
    const kept = new Set(named);
    const isKept = (name: string): boolean =>
      kept.has(name) || (name.startsWith("text") && named.some((text) => isMadeFromText(name, text)));
    return {
      drop: [...new Set([...columns, ...texts].map(({ name }) => name))].filter((name) => !isKept(name)),
    };
  },
};
