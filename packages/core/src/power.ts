/**
 * `base` to the power of `exponent`, with the same bits on every version of Node and every system.
 *
 * Newer versions of Node hand `**` and `Math.pow` to the system's C library: Node 24 differs from Node 20 in
 * the last bit of about one result in ten. Multiplication, `Math.exp` and `Math.log` do not differ. Squares
 * and whole powers of two are exact everywhere, so `x ** 2` and `2 ** 20` may stay as they are.
 */
export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return Math.exp(exponent * Math.log(base));
  let result = 1;
  for (let rest = Math.abs(exponent), square = base; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}
