/** Class probabilities on the training table's own prior, or regression values. */
export interface Predictions {
  readonly rows: number;
  readonly outputs: number;
  /** Row-major, `rows × outputs`. */
  readonly values: Float64Array;
  /** 1 for each row that has a prediction to score. Absent when all do. */
  readonly scored?: Uint8Array;
  /** One standard deviation for each of `values`, where the model gives one. */
  readonly sigma?: Float64Array;
}

/** Predictions of two classes, with the classes in the other order. */
export function swapClasses(predictions: Predictions): Predictions {
  const { values } = predictions;
  return { ...predictions, values: values.map((_, at) => values[at ^ 1]) };
}
