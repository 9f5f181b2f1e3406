import { InputError, type Table } from "@foldfarm/core";
import type { LibraryHandle } from "koffi";

/** An opaque pointer, as koffi gives it. */
export type Handle = bigint;

type CFunction = (...values: unknown[]) => void;

/** Binds C functions that return 0 on success and otherwise leave a message for `lastError` to fetch. */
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
      // Memory apart, the same call would fail in the same way on any worker.
      throw new (cause.includes("bad_alloc") ? Error : InputError)(`${title} says: ${cause}`);
    };
  };
}

/** Calls a function whose last argument is where it puts its result. */
export function result<Value>(call: CFunction, ...values: unknown[]): Value {
  const out: unknown[] = [null];
  call(...values, out);
  return out[0] as Value;
}

export type Adopt = (handle: Handle, free: CFunction) => Handle;

/** Frees the handles that `work` adopts, last first, however it ends. */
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

/** Columns are written into rows a tile at a time, which stays in the cache. */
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

/** Both libraries give a binary task's second probability only. */
export function withBothClasses(second: ArrayLike<number>): Float64Array {
  return new Float64Array(2 * second.length).map((_, at) => (at % 2 ? second[at >> 1] : 1 - second[at >> 1]));
}
