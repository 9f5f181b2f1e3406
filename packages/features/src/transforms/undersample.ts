import { z } from "zod";
import { drawRows } from "./shared/sample.ts";
import type { CommonSettings, TransformKind } from "./transform.ts";

const schema = z.strictObject({ ratio: z.number().min(1).default(1) });

/** Drops random training rows until no class has more than `ratio` times the rows of the rarest. */
export const undersample: TransformKind<CommonSettings & z.output<typeof schema>> = {
  name: "undersample",
  version: 1,
  schema,
  objection: ({ kind }) =>
    kind === "regression" ? "it balances classes, and this is a regression task. Remove it." : undefined,
  fit({ target, rng }, { ratio }) {
    const rowsOf: number[][] = [];
    target.values.forEach((label, row) => (rowsOf[label] ??= []).push(row));
    const classes = Object.values(rowsOf);
    const most = Math.floor(ratio * Math.min(...classes.map((rows) => rows.length)));
    const kept = classes.flatMap((rows) => [...drawRows(Uint32Array.from(rows), most, rng)]);
    return { rows: Uint32Array.from(kept).sort() };
  },
};
