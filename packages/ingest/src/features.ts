import type { CategoryColumn, Column, Table } from "@foldfarm/core";
import { spreadLevels } from "@foldfarm/data";
import type { Step } from "@foldfarm/features";

/** Recipes work on so many rows at a time: their doubles then take little memory, and stay in the cache. */
const BLOCK_ROWS = 8192;

/** Gives a category's level its code. */
export type Coder = (level: string) => number;

function slice(column: Column<Float64Array>, start: number, end: number): Column<Float64Array> {
  return column.kind === "numeric"
    ? { ...column, values: column.values.subarray(start, end) }
    : { ...column, codes: column.codes.subarray(start, end) };
}

/** What does not fit a float is missing, and -0, which files do not always tell from 0, becomes 0. */
function narrow(from: Float64Array, to: Float32Array): void {
  for (let row = 0, rows = from.length; row < rows; row++) {
    const value = Math.fround(from[row]);
    // The difference is NaN for an infinity and otherwise 0. A test in its place takes nearly three times as long.
    to[row] = value + (value - value);
  }
}

/** Gives a function that codes a category's blocks. Blocks that share their levels have them looked up only once. */
function recoder(coder: Coder): (block: CategoryColumn, to: Int32Array) => void {
  let known: { levels: readonly string[]; codes: number[] } | undefined;
  return ({ codes, levels }, to) => {
    if (known?.levels !== levels || known.codes.length !== levels.length)
      known = { levels, codes: levels.map(coder) };
    spreadLevels(codes, known.codes, -1, to);
  };
}

async function computeBlock(
  block: Table<Float64Array>,
  steps: readonly Step[],
  pool: Float64Array[],
): Promise<Map<string, Column<Float64Array>>> {
  const { rows } = block;
  const columns = new Map(block.columns.map((column) => [column.name, column]));
  let used = 0;
  const allocate = (): Float64Array => {
    const values = (pool[used++] ??= new Float64Array(rows));
    return values.length === rows ? values : values.subarray(0, rows);
  };
  for (const step of steps) {
    const results = await step.compute(
      { rows, columns: step.inputs.map((name) => columns.get(name)!) },
      allocate,
    );
    step.outputs.forEach((name, index) => {
      const values = results[index];
      columns.set(
        name,
        "codes" in values ? { ...values, kind: "category", name } : { kind: "numeric", name, values },
      );
    });
  }
  return columns;
}

/** Runs the steps, and returns the named columns' floats or codes. */
export async function computeFeatures(
  sources: Table<Float64Array>,
  steps: readonly Step[],
  wanted: readonly { readonly name: string; readonly coder: Coder }[],
): Promise<(Float32Array | Int32Array)[]> {
  const total = sources.rows;
  const results: (Float32Array | Int32Array)[] = [];
  const pool: Float64Array[] = [];
  const recoders = wanted.map(({ coder }) => recoder(coder));
  for (let start = 0; start === 0 || start < total; start += BLOCK_ROWS) {
    const rows = Math.min(BLOCK_ROWS, total - start);
    const block =
      rows === total ? sources.columns : sources.columns.map((all) => slice(all, start, start + rows));
    const columns = await computeBlock({ rows, columns: block }, steps, pool);
    wanted.forEach(({ name }, index) => {
      const column = columns.get(name)!;
      if (column.kind === "numeric") {
        narrow(column.values, ((results[index] ??= new Float32Array(total)) as Float32Array).subarray(start));
      } else {
        recoders[index](column, ((results[index] ??= new Int32Array(total)) as Int32Array).subarray(start));
      }
    });
  }
  return results;
}
