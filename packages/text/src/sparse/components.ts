import { dot, type Rng } from "@foldfarm/core";
import type { FeatureMatrix } from "./matrix.ts";
import { Multiplier } from "./multiplier.ts";

const POWER_STEPS = 4;
/** The products are in floats, so what is left of a vector below this share of its length is rounding error. */
const LEAST_REMAINDER = 1e-5;

/** Gram-Schmidt, in place. A vector that the earlier ones already span becomes zero. */
function orthonormalise(vectors: readonly Float64Array[]): void {
  vectors.forEach((vector, index) => {
    const before = Math.sqrt(dot(vector, vector));
    for (const earlier of vectors.slice(0, index)) {
      const overlap = dot(vector, earlier);
      for (let row = 0; row < vector.length; row++) vector[row] -= overlap * earlier[row];
    }
    const length = Math.sqrt(dot(vector, vector));
    const factor = length > LEAST_REMAINDER * before ? 1 / length : 0;
    for (let row = 0; row < vector.length; row++) vector[row] *= factor;
  });
}

/**
 * Weights, for `project`, that give each row's place along about the `count` directions in which rows differ most.
 * This is a truncated singular value decomposition, found by subspace iteration from a random start.
 */
export function leadingComponents(matrix: FeatureMatrix, count: number, rng: Rng): Float32Array {
  const multiplier = new Multiplier([matrix]);
  const vectors = Array.from({ length: count }, () =>
    new Float64Array(multiplier.rows).map(() => rng.uniform() - 0.5),
  );
  for (let step = 0; step < POWER_STEPS; step++) {
    multiplier.applyGram(vectors);
    orthonormalise(vectors);
  }
  const [weights] = multiplier.featureWeights(vectors);
  const squares = new Float64Array(count);
  weights.forEach((weight, at) => (squares[at % count] += weight * weight));
  return weights.map((weight, at) => weight && weight / Math.sqrt(squares[at % count]));
}
