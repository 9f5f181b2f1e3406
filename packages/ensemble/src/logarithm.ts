import { power } from "@foldfarm/core";

const TABLE_BITS = 10;
/** The layout of a double's high word. */
const FRACTION_BITS = 20;
const BIAS = 1023;

const inversePowers = Float64Array.from({ length: 2 * BIAS }, (_, exponent) => power(2, BIAS - exponent));

/**
 * The mantissa's range [1, 2) is cut into slices. These tables hold each slice's midpoint, its logarithm and
 * its inverse.
 */
const middles = Float64Array.from({ length: 1 << TABLE_BITS }, (_, at) => 1 + (at + 0.5) / (1 << TABLE_BITS));
const logs = middles.map(Math.log);
const inverses = middles.map((middle) => 1 / middle);

/**
 * Writes log(value + floor), to within 1e-13, for sums that are positive and normal. Stacks take a logarithm of
 * every prediction of every member, and this is faster than `Math.log`.
 */
export function logarithms(
  values: Float64Array,
  floor: number,
  into: Float64Array = new Float64Array(values.length),
): Float64Array {
  const words = new Int32Array(into.buffer, into.byteOffset, 2 * values.length);
  for (let at = 0; at < values.length; at++) into[at] = values[at] + floor;
  for (let at = 0; at < values.length; at++) {
    const high = words[2 * at + 1];
    const slice = (high >> (FRACTION_BITS - TABLE_BITS)) & ((1 << TABLE_BITS) - 1);
    const exponent = high >> FRACTION_BITS;
    const rest = into[at] * inversePowers[exponent] * inverses[slice] - 1;
    into[at] = (exponent - BIAS) * Math.LN2 + logs[slice] + rest * (1 - rest * (1 / 2 - rest * (1 / 3)));
  }
  return into;
}
