import { gather, type RowIndices } from "./table.ts";

/** Class probabilities or regression values. Probabilities assume the class shares of the training table. */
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

/** The predictions for the given rows, in that order. */
export function gatherPredictions(
  { outputs, values, sigma }: Pick<Predictions, "outputs" | "values" | "sigma">,
  rows: RowIndices,
): Predictions {
  const taken = (all: Float64Array): Float64Array => gather(all, rows, outputs);
  return { rows: rows.length, outputs, values: taken(values), sigma: sigma && taken(sigma) };
}

/** Reverses the order of the classes in predictions of two classes. */
export function swapClasses(predictions: Predictions): Predictions {
  const { values } = predictions;
  return { ...predictions, values: values.map((_, at) => values[at ^ 1]) };
}
