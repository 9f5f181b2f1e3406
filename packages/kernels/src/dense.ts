/** The number that selects each loss in the `differentiate` kernel. */
export const LINEAR_LOSSES = { squared: 0, logistic: 1, squaredHinge: 2 } as const;
/** The number that selects each function in the `activate` kernel. */
export const ACTIVATIONS = { selu: 0, mish: 1, gelu: 2 } as const;

/** Each kernel is documented in `assembly/dense`. An array is passed as its address in the heap. */
export interface DenseKernels {
  activate(
    kind: number,
    values: number,
    rows: number,
    width: number,
    bias: number,
    mixes: number,
    slopes: number,
    bends: number,
    dropout: number,
    seed: number,
  ): void;
  activateBackward(
    deltas: number,
    rows: number,
    width: number,
    slopes: number,
    bends: number,
    biasGradient: number,
    mixGradient: number,
  ): void;
  adam(
    values: number,
    gradient: number,
    means: number,
    squares: number,
    length: number,
    rate: number,
    retention: number,
    meanDecay: number,
    squareDecay: number,
    epsilon: number,
  ): void;
  moveAverage(average: number, values: number, length: number, decay: number): void;
  gaussian(distances: number, count: number, gamma: number): void;
  keepNearest(
    distances: number,
    count: number,
    first: number,
    nearest: number,
    numbers: number,
    kept: number,
  ): void;
  measureDistances(
    dense: number,
    slots: number,
    width: number,
    slotCount: number,
    tiles: number,
    tileCount: number,
    distances: number,
  ): void;
  embedLevels(
    indices: number,
    rows: number,
    count: number,
    table: number,
    inputs: number,
    width: number,
  ): void;
  embedNumbers(
    source: number,
    rows: number,
    count: number,
    plain: number,
    outputs: number,
    records: number,
    inputs: number,
    width: number,
  ): void;
  levelsBackward(
    indices: number,
    rows: number,
    count: number,
    gradient: number,
    deltas: number,
    width: number,
  ): void;
  numbersBackward(
    source: number,
    rows: number,
    count: number,
    plain: number,
    outputs: number,
    records: number,
    deltas: number,
    width: number,
    gradient: number,
  ): void;
  scaleBackward(
    inputs: number,
    rows: number,
    width: number,
    scales: number,
    deltas: number,
    gradient: number,
  ): void;
  scaleColumns(inputs: number, rows: number, width: number, scales: number, scaled: number): void;
  addGradient(
    dense: number,
    slots: number,
    rows: number,
    width: number,
    slotCount: number,
    derivatives: number,
    stride: number,
    outputs: number,
    partial: number,
    gradient: number,
  ): void;
  differentiate(
    kind: number,
    tube: number,
    scores: number,
    rows: number,
    outputs: number,
    targets: number,
    rowWeights: number,
  ): number;
  scoreRows(
    dense: number,
    slots: number,
    rows: number,
    width: number,
    slotCount: number,
    weights: number,
    stride: number,
    outputs: number,
    scores: number,
  ): void;
  differentiateOutputs(
    values: number,
    rows: number,
    width: number,
    outputs: number,
    bias: number,
    targets: number,
    rowWeights: number,
    smoothing: number,
    scores: number,
    deltas: number,
    biasGradient: number,
  ): void;
  multiply(
    left: number,
    packed: number,
    result: number,
    rows: number,
    depth: number,
    columns: number,
    strip: number,
  ): void;
  multiplyRounded(
    left: number,
    rowUnits: number,
    right: number,
    columnUnits: number,
    result: number,
    rows: number,
    depth: number,
    columns: number,
  ): void;
  roundColumns(source: number, lines: number, depth: number, packed: number, units: number): void;
  roundRows(source: number, lines: number, depth: number, packed: number, units: number): void;
  packPanels(source: number, depth: number, columns: number, packed: number): void;
  packTransposed(source: number, depth: number, columns: number, packed: number): void;
}
