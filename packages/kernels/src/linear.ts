/** The losses of `LinearKernels.differentiate`, by their number there. */
export const LINEAR_LOSSES = { squared: 0, logistic: 1, squaredHinge: 2 } as const;

/** See `assembly/linear`. Arrays are passed by address. */
export interface LinearKernels {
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
  differentiate(
    kind: number,
    scores: number,
    rows: number,
    outputs: number,
    targets: number,
    rowWeights: number,
  ): number;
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
}
