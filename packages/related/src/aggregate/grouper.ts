import type { NumericColumn } from "@foldfarm/core";
import { database, loadColumns, select, type Session } from "@foldfarm/data";

type Values = Int32Array | Float32Array | Float64Array;

export const connect = database({
  enable_external_access: "false",
  preserve_insertion_order: "false",
  // Spans are numbered without gaps, so DuckDB can group up to 2^22 of them in an array and need not hash them.
  perfect_ht_threshold: "22",
});

/** Child rows in DuckDB. They go in as numbers, under names of our own, so no text of the user's reaches a query. */
export class Grouper {
  private constructor(
    private readonly session: Session,
    private readonly expressions: ReadonlyMap<Values, string>,
  ) {}

  /** Lends `work` a table that has these columns, which are of one length. */
  static async with<Result>(
    columns: readonly Values[],
    work: (grouper: Grouper) => Promise<Result>,
  ): Promise<Result> {
    const distinct = [...new Set(columns)];
    const session = await connect();
    try {
      const loaded = await loadColumns(
        session,
        distinct.map((values) => ({ name: "", values })),
      );
      return await work(new Grouper(session, new Map(distinct.map((values, at) => [values, loaded[at]]))));
    } finally {
      session.close();
    }
  }

  /** SQL for one of the table's columns. NaN is NULL. */
  sql(column: Values): string {
    return this.expressions.get(column)!;
  }

  /** The columns of `SELECT expressions rest`, whose rows are in no particular order. NULL is NaN. */
  async query(expressions: readonly string[], rest: string): Promise<Float64Array[]> {
    const selected = expressions.map((sql) => ({ name: "", sql, asText: false }));
    const { columns } = await select(this.session, selected, rest);
    return columns.map((column) => (column as NumericColumn<Float64Array>).values);
  }

  /** Each aggregate's value in every span. A span with no rows gets 0 for a total, and NaN for the others. */
  async bySpan(
    span: string,
    size: number,
    { totals = [], others = [], from = "input" }: { totals?: string[]; others?: string[]; from?: string },
  ): Promise<{ totals: Float64Array[]; others: Float64Array[] }> {
    const [spans, ...found] = await this.query([span, ...totals, ...others], `FROM ${from} GROUP BY ${span}`);
    const spread = found.map((values, at) => {
      const bySpan = new Float64Array(size).fill(at < totals.length ? 0 : NaN);
      for (let row = 0; row < spans.length; row++) bySpan[spans[row]] = values[row];
      return bySpan;
    });
    return { totals: spread.slice(0, totals.length), others: spread.slice(totals.length) };
  }
}
