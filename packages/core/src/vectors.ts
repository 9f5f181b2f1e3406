export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}

export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += a[at] * b[at];
  return sum;
}

/** Turns each row of `classes` logits into probabilities, in place. */
export function softmaxRows(logits: Float64Array, classes: number): Float64Array {
  for (let start = 0; start < logits.length; start += classes) {
    const end = start + classes;
    let highest = logits[start];
    for (let at = start + 1; at < end; at++) if (logits[at] > highest) highest = logits[at];
    let total = 0;
    for (let at = start; at < end; at++) {
      total += logits[at] = logits[at] === highest ? 1 : Math.exp(logits[at] - highest);
    }
    for (let at = start; at < end; at++) logits[at] /= total;
  }
  return logits;
}

/** Interpolates linearly, as NumPy does by default. NaN if there are no values. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

/** How many of the values are at most `limit`. */
export function countUpTo(sorted: Float64Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of `values` occur in `known`. Both must be in ascending order. */
export function countAmong(values: Float64Array, known: Float64Array): number {
  let count = 0;
  for (let at = 0, place = 0; at < values.length; at++) {
    while (place < known.length - 1 && known[place] < values[at]) place++;
    if (known[place] === values[at]) count++;
  }
  return count;
}

/** Joins one column for each output into row-major values. */
export function interleave(outputs: readonly Float64Array[]): Float64Array {
  if (outputs.length === 1) return outputs[0];
  const values = new Float64Array(outputs.length * outputs[0].length);
  outputs.forEach((output, at) =>
    output.forEach((value, row) => (values[row * outputs.length + at] = value)),
  );
  return values;
}

/** One output's column of row-major values. */
export function outputOf(values: Float64Array, outputs: number, output: number): Float64Array {
  const column = new Float64Array(values.length / outputs);
  for (let row = 0; row < column.length; row++) column[row] = values[row * outputs + output];
  return column;
}
