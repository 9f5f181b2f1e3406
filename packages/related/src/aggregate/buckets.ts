/** The positions of the rows of bucket `b` are `rows[starts[b]]` up to, but not including, `rows[starts[b + 1]]`. */
export interface Buckets {
  readonly starts: Int32Array;
  readonly rows: Uint32Array;
}

/** A counting sort of the rows by their codes. Rows with a negative code are left out. */
export function bucketRows(codes: Int32Array, count: number): Buckets {
  const starts = new Int32Array(count + 1);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) starts[codes[row] + 1]++;
  for (let code = 0; code < count; code++) starts[code + 1] += starts[code];
  const next = starts.slice();
  const rows = new Uint32Array(starts[count]);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) rows[next[codes[row]]++] = row;
  return { starts, rows };
}
