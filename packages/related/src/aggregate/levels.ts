import { bucketRows } from "./buckets.ts";
import { bitRangeOf, digitsOf, joinDigits } from "./exact-sum.ts";
import type { Grouper } from "./grouper.ts";
import type { History } from "./history.ts";

/** Each has a value for every main row. */
export interface LevelSummary {
  readonly count: Float64Array;
  /** One for each amount. */
  readonly sums: Float64Array[];
  /** The time of the latest row with the level, if that was asked for. */
  readonly latest?: Float64Array;
}

/** How many different values each main row's children have. A value counts in the span where it first appears. */
export async function countDistinct(
  grouper: Grouper,
  history: History,
  value: string,
): Promise<Float64Array> {
  const [key, span] = [grouper.sql(history.keys), grouper.sql(history.spans)];
  const { totals } = await grouper.bySpan("first_span", history.timeline.size, {
    totals: ["count(*)"],
    from: `(SELECT min(${span}) AS first_span FROM input WHERE ${value} IS NOT NULL GROUP BY ${key}, ${value})`,
  });
  return history.timeline.totals(totals[0])[0];
}

/** The lowest code among each main row's latest children. */
export async function latestCodes(grouper: Grouper, history: History, code: string): Promise<Float64Array> {
  const { others } = await grouper.bySpan(grouper.sql(history.spans), history.timeline.size, {
    others: [`min(CASE WHEN ${grouper.sql(history.isLatest)} = 1 THEN ${code} END)`],
  });
  return history.latest(others[0]);
}

interface PivotRequest {
  /** SQL for each row's level. Only the codes below `levels` are summarised. */
  readonly code: string;
  readonly levels: number;
  readonly amounts: readonly Float32Array[];
  readonly withRecency: boolean;
}

/** A summary for each level, in the order of their codes. */
export async function summariseLevels(
  grouper: Grouper,
  history: History,
  { code, levels, amounts, withRecency }: PivotRequest,
): Promise<LevelSummary[]> {
  const { timeline } = history;
  const span = grouper.sql(history.spans);
  const digits = amounts.map((values) => digitsOf(`${grouper.sql(values)}::DOUBLE`, bitRangeOf(values)));
  const recency = withRecency ? [`max(${grouper.sql(history.times)})`] : [];
  const [codes, spans, counts, ...rest] = await grouper.query(
    [code, span, "count(*)", ...digits.flat().map(({ sql }) => sql), ...recency],
    `FROM input WHERE ${code} < ${levels} GROUP BY ${code}, ${span}`,
  );
  const { starts, rows } = bucketRows(new Int32Array(codes), levels);
  const scratch = new Float64Array(timeline.size);
  return Array.from({ length: levels }, (_, level) => {
    const bySpan = (values: Float64Array, empty: number): Float64Array => {
      scratch.fill(empty);
      for (let at = starts[level]; at < starts[level + 1]; at++) scratch[spans[rows[at]]] = values[rows[at]];
      return scratch;
    };
    const total = (values: Float64Array): Float64Array => timeline.totals(bySpan(values, 0))[0];
    let next = 0;
    const sums = digits.map((own) => joinDigits(own, rest.slice(next, (next += own.length)).map(total)));
    const latest = withRecency ? timeline.extremes(bySpan(rest[next], NaN), Math.max) : undefined;
    return { count: total(counts), sums, latest };
  });
}
