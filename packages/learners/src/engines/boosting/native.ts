import { InputError, type Table } from "@foldfarm/core";
import type { LibraryHandle } from "koffi";

/** An opaque pointer, as koffi gives it. */
export type Handle = bigint;

type CFunction = (...values: unknown[]) => void;

/**
 * Returns a function that binds a C function, so that it throws on failure. The C function must return 0 on
 * success, and otherwise leave a message that the function named `lastError` returns.
 */
export function checkedFunctions(
  library: LibraryHandle,
  title: string,
  lastError: string,
): (declaration: string) => CFunction {
  const fetchError = library.func(`const char *${lastError}()`) as () => string;
  return (declaration) => {
    const call = library.func(`int ${declaration}`);
    return (...values) => {
      if (call(...values) === 0) return;
      const cause = fetchError()
        .split("Stack trace:")[0]
        .replace(/^\[[\d:]+\] \S+:\d+: /, "")
        .replace(/ at \S+, line \d+ \./, ".")
        .trim();
      // Any failure but lack of memory would recur on every worker, so it is an InputError and is not
      // retried.
      throw new (cause.includes("bad_alloc") ? Error : InputError)(`${title} says: ${cause}`);
    };
  };
}

/** Calls a C function whose last argument is an out-pointer, and returns what the function wrote there. */
export function result<Value>(call: CFunction, ...values: unknown[]): Value {
  const out: unknown[] = [null];
  call(...values, out);
  return out[0] as Value;
}

export type Adopt = (handle: Handle, free: CFunction) => Handle;

/**
 * Runs `work`, and then frees every handle that it passed to `adopt`, in reverse order, even if it throws.
 */
export function withHandles<Result>(work: (adopt: Adopt) => Result): Result {
  const adopted: [Handle, CFunction][] = [];
  try {
    return work((handle, free) => {
      adopted.unshift([handle, free]);
      return handle;
    });
  } finally {
    for (const [handle, free] of adopted) free(handle);
  }
}

/** Columns are transposed into rows one tile at a time, so that the rows being written stay in the cache. */
const TILE_ROWS = 256;

/** A row-major matrix in which a category is its code, and NaN is missing. */
export function rowMajor({ rows, columns }: Table): Float32Array {
  const width = columns.length;
  const matrix = new Float32Array(rows * width);
  for (let top = 0; top < rows; top += TILE_ROWS) {
    const end = Math.min(top + TILE_ROWS, rows);
    columns.forEach((column, place) => {
      if (column.kind === "numeric") {
        for (let row = top; row < end; row++) matrix[row * width + place] = column.values[row];
      } else {
        const { codes } = column;
        for (let row = top; row < end; row++) matrix[row * width + place] = codes[row] < 0 ? NaN : codes[row];
      }
    });
  }
  return matrix;
}

/**
 * Makes two columns of probabilities from the second class's, which is all that XGBoost and LightGBM return.
 */
export function withBothClasses(second: ArrayLike<number>): Float64Array {
  return new Float64Array(2 * second.length).map((_, at) => (at % 2 ? second[at >> 1] : 1 - second[at >> 1]));
}
