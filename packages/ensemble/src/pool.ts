import { gather, outputCount, type RowIndices, strataOf, type Target, targetWidth } from "@foldfarm/core";
import { cached, dot, sum } from "./vectors.ts";

export function rowCount({ task, values }: Target): number {
  return values.length / targetWidth(task);
}

export function rowsWhere(count: number, keep: (row: number) => boolean): RowIndices {
  const rows = new Uint32Array(count);
  let kept = 0;
  for (let row = 0; row < count; row++) {
    rows[kept] = row;
    kept += +keep(row);
  }
  return rows.subarray(0, kept);
}

/**
 * Like `gather`, but only for doubles. It is most of the cost of a large blend, and runs faster if it sees
 * only one array type. `rows` must be ascending and distinct, because a full list is taken to mean no change.
 */
export function takeValues(values: Float64Array, rows: RowIndices, width = 1): Float64Array {
  if (rows.length * width === values.length) return values;
  const taken = new Float64Array(rows.length * width);
  if (width === 1) for (let place = 0; place < rows.length; place++) taken[place] = values[rows[place]];
  else if (width === 2)
    for (let place = 0; place < rows.length; place++) {
      taken[2 * place] = values[2 * rows[place]];
      taken[2 * place + 1] = values[2 * rows[place] + 1];
    }
  else
    for (let place = 0, to = 0; place < rows.length; place++) {
      for (let from = rows[place] * width, end = from + width; from < end; from++) taken[to++] = values[from];
    }
  return taken;
}

/**
 * Selects rows of a target's values and weights. Unlike `selectTarget`, it makes no copy if all rows are
 * selected.
 */
export function takeTarget({ task, values, weights }: Target, rows: RowIndices): Target {
  const width = targetWidth(task);
  return { task, values: takeValues(values, rows, width), weights: weights && takeValues(weights, rows) };
}

/** Weights that average 1, each repeated `width` times, so that a penalty means the same on any scale. */
export function relativeWeights(target: Target, width = 1): Float64Array {
  const { weights } = target;
  const relative = new Float64Array(rowCount(target) * width).fill(1);
  if (!weights) return relative;
  const scale = weights.length / (dot(weights, relative) || 1);
  for (let at = 0; at < relative.length; at++) relative[at] = weights[(at / width) | 0] * scale;
  return relative;
}

/** However many classes there are, a sample keeps this many rows. */
const FEWEST_SAMPLED_ROWS = 2000;

/**
 * Samples evenly spaced rows that hold about `mostValues` predictions, and returns them with their target.
 * `rows` is absent if all rows fit. Rare classes are sampled at a higher rate, and the returned weights
 * correct for that.
 */
export function sampleRows(target: Target, mostValues: number): { rows?: RowIndices; target: Target } {
  const [count, outputs] = [rowCount(target), outputCount(target.task)];
  const size = Math.max(mostValues / outputs, FEWEST_SAMPLED_ROWS);
  if (count <= size) return { target };
  const strata = strataOf(target);
  const counts = new Float64Array(outputs);
  for (let row = 0; row < count; row++) counts[strata[row] | 0]++;
  const roots = sum(counts.map(Math.sqrt));
  const rates = counts.map((rows) => Math.min(1, size / roots / Math.sqrt(rows)));
  const owed = new Float64Array(outputs);
  const taken = new Uint32Array(Math.ceil(size) + outputs);
  const weights = new Float64Array(taken.length);
  let kept = 0;
  for (let row = 0; row < count; row++) {
    const stratum = strata[row] | 0;
    if ((owed[stratum] += rates[stratum]) < 1) continue;
    owed[stratum]--;
    weights[kept] = (target.weights ? target.weights[row] : 1) / rates[stratum];
    taken[kept++] = row;
  }
  const rows = taken.subarray(0, kept);
  return { rows, target: { ...takeTarget(target, rows), weights: weights.subarray(0, kept) } };
}

/**
 * The target and the members' predictions for a subset of the rows. A member's predictions are copied out
 * when they are first read.
 */
export class Pool {
  readonly rows: number;
  readonly outputs: number;
  private readonly copies = new Map<number, Float64Array>();

  constructor(
    readonly target: Target,
    private readonly sources: readonly Float64Array[],
    /** Under forward folds, the number of the span of time that each of the sources' rows is in. */
    private readonly sourceSpans?: Uint8Array,
    private readonly sourceRows?: RowIndices,
  ) {
    this.rows = rowCount(target);
    this.outputs = outputCount(target.task);
  }

  get memberCount(): number {
    return this.sources.length;
  }

  /** One member's row-major predictions. The caller must not change them. */
  member(index: number): Float64Array {
    const { sourceRows } = this;
    if (!sourceRows) return this.sources[index];
    return cached(this.copies, index, () => takeValues(this.sources[index], sourceRows, this.outputs));
  }

  members(indices: readonly number[]): Float64Array[] {
    return indices.map((index) => this.member(index));
  }

  /** The pool for some of these rows. `rows` must be in ascending order. */
  take(rows: RowIndices, target = takeTarget(this.target, rows)): Pool {
    return new Pool(
      target,
      this.sources,
      this.sourceSpans,
      this.sourceRows ? gather(this.sourceRows, rows) : rows,
    );
  }

  /** A pool for each span of time that these rows have. Without forward folds, all rows are one span. */
  spans(): Pool[] {
    const { sourceSpans, sourceRows } = this;
    if (!sourceSpans) return [this];
    const spans = sourceRows ? gather(sourceSpans, sourceRows) : sourceSpans;
    return [...new Set(spans)].map((span) => this.take(rowsWhere(this.rows, (row) => spans[row] === span)));
  }

  /**
   * A sample of about `mostValues` predictions for each member, or the pool itself if it is already that
   * small.
   */
  thin(mostValues: number): Pool {
    const { rows, target } = sampleRows(this.target, mostValues);
    return rows ? this.take(rows, target) : this;
  }
}
