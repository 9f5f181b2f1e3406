import {
  allRows,
  ascendingOrder,
  createRng,
  gather,
  selectTarget,
  type Target,
  targetWidth,
} from "@foldfarm/core";
import type { Batch } from "../file-batches.ts";
import { type BlendRows, countOf, joinRows, pickRows } from "./source-rows.ts";

export interface Sample {
  readonly rows: BlendRows;
  /** Present if the rows have labels, and then every one of them has. */
  readonly target?: Target;
}

interface Drawn extends Sample {
  /** The rows with the lowest keys are kept. A row with a label has a key below 1, and any other a higher one. */
  readonly keys: Float64Array;
}

function keepLowest({ rows, target, keys }: Drawn, most: number): Drawn {
  const kept = ascendingOrder(keys).subarray(0, most);
  return {
    rows: pickRows(rows, kept),
    target: target && selectTarget(target, kept),
    keys: gather(keys, kept),
  };
}

function joinDrawn(first: Drawn, second: Drawn): Drawn {
  const both = (a: Float64Array, b: Float64Array) => Float64Array.from([...a, ...b]);
  const [own, more] = [first.target, second.target];
  return {
    rows: joinRows(first.rows, second.rows),
    keys: both(first.keys, second.keys),
    target: own &&
      more && {
        task: own.task,
        values: both(own.values, more.values),
        weights: own.weights && more.weights && both(own.weights, more.weights),
      },
  };
}

/** A row of weight 0 adds nothing to a score, so it counts as having no label. */
function hasLabel({ task, values, weights }: Target, row: number): boolean {
  const width = targetWidth(task);
  return weights?.[row] !== 0 && !values.subarray(row * width, (row + 1) * width).includes(NaN);
}

/** A random sample of a table of any length, the same every time. If any rows have labels, it takes only those. */
export async function sampleBatches(
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  most: number,
): Promise<Sample> {
  const rng = createRng(0);
  let drawn: Drawn | undefined;
  for await (const { sources: rows, target } of batches) {
    const keys = Float64Array.from(
      allRows(countOf(rows)),
      (row) => rng.uniform() + (target && hasLabel(target, row) ? 0 : 1),
    );
    const own = keepLowest({ rows, target, keys }, most);
    drawn = drawn ? keepLowest(joinDrawn(drawn, own), most) : own;
  }
  const labelled = drawn!.keys.filter((key) => key < 1).length;
  return labelled > 0 ? keepLowest(drawn!, labelled) : { rows: drawn!.rows };
}
