/**
 * Every explanation is made by predicting rows that take some columns from one row and the rest from another. They are
 * mixed before any feature is made, so dates' parts, recipes, text, transforms and stacks all follow, and no learner
 * has to know that it is being explained.
 */
import { type Column, gather, type Predictions, type RowIndices, type Table } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import { applyLayout, type Layout } from "@foldfarm/ingest";
import { aggregateOrigins } from "@foldfarm/related";
import type { BlendPredictor } from "../blend-predictor.ts";
import type { BlendRows } from "./source-rows.ts";

/** The columns that the user gave, in order. All the aggregates of a child table's column count as that one column. */
export class UserColumns {
  readonly names: readonly string[];
  private readonly indexOfSource = new Map<string, number>();

  constructor(layouts: ReadonlyMap<Hash, Layout>) {
    const indices = new Map<string, number>();
    for (const { sources, related } of layouts.values()) {
      const origins = related && aggregateOrigins(related);
      for (const { name: source } of [...sources, ...(related?.sources ?? [])]) {
        const name = origins?.get(source) ?? source;
        if (!indices.has(name)) indices.set(name, indices.size);
        this.indexOfSource.set(source, indices.get(name)!);
      }
    }
    this.names = [...indices.keys()];
  }

  /** Which of the user's columns a source column belongs to. Undefined for an aggregate that no model reads. */
  indexOf({ name }: Column<Float64Array>): number | undefined {
    return this.indexOfSource.get(name);
  }

  /** For each of the user's columns, the source columns in `rows` that stand for it. */
  sourcesIn(rows: BlendRows): Column<Float64Array>[][] {
    const found = this.names.map((): Column<Float64Array>[] => []);
    for (const column of [...rows.values()].flatMap(({ columns }) => columns)) {
      const index = this.indexOf(column);
      if (index !== undefined) found[index].push(column);
    }
    return found;
  }
}

/** Predicts mixed rows: row `r` has the values that row `picks[c][r]` of `pool` has in the user's column `c`. */
export async function predictMixed(
  predictor: BlendPredictor,
  userColumns: UserColumns,
  pool: BlendRows,
  picks: readonly RowIndices[],
  slice?: number,
): Promise<Predictions> {
  const tables = new Map<Hash, Table>();
  for (const [hash, sources] of pool) {
    const columns = sources.columns.flatMap((column): Column<Float64Array>[] => {
      const index = userColumns.indexOf(column);
      if (index === undefined) return [];
      return column.kind === "numeric"
        ? [{ ...column, values: gather(column.values, picks[index]) }]
        : [{ ...column, codes: gather(column.codes, picks[index]) }];
    });
    tables.set(hash, await applyLayout(predictor.layouts.get(hash)!, { rows: picks[0].length, columns }));
  }
  return predictor.predict(tables, slice);
}
