/** For `toSatisfy`, where `toBeCloseTo`'s powers of ten are too coarse. */
export function near(expected: number, within: number): (actual: number) => boolean {
  return (actual) => Math.abs(actual - expected) <= within;
}
