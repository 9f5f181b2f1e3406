/** Each kernel is documented in `assembly/gp`. An array is passed as its address in the heap. */
export interface GpKernels {
  factor(matrix: number, size: number, stride: number, leastPivot: number): void;
  invertFactor(lower: number, size: number, stride: number, result: number): void;
  multiplyInverse(upper: number, size: number, stride: number, result: number): void;
  solve(lower: number, size: number, stride: number, vector: number): void;
  distancesTo(
    isRound: boolean,
    point: number,
    pointStride: number,
    points: number,
    stride: number,
    numbers: number,
    categories: number,
    penalties: number,
    count: number,
    result: number,
  ): void;
  addCovariances(
    isRound: boolean,
    distances: number,
    count: number,
    variance: number,
    smoothness: number,
    result: number,
  ): void;
  addSlopes(
    isRound: boolean,
    distances: number,
    count: number,
    variance: number,
    smoothness: number,
    slopes: number,
    sums: number,
  ): void;
  slopesAlong(
    isRound: boolean,
    point: number,
    points: number,
    stride: number,
    numbers: number,
    categories: number,
    slopes: number,
    count: number,
    result: number,
  ): void;
}
