import { outputNames, type Task } from "@foldfarm/core";
import { type Prediction, reasonColumns } from "@foldfarm/serving";

/** Doubles in row-major order, as base64. Python reads a million of them far faster than it would read JSON. */
type Packed = string;

/** One batch's predictions, by column. A class is given as its place among the model's classes. */
export interface PackedPredictions {
  /** The probabilities or the values. */
  readonly outputs: Packed;
  readonly labels?: Packed;
  readonly review?: Packed;
  readonly sigma?: Packed;
  readonly lower?: Packed;
  readonly upper?: Packed;
  /** For each class, 1 if it is in the row's set. */
  readonly labelSets?: Packed;
  /** The columns that the command adds for reasons, by name. */
  readonly reasons?: Readonly<Record<string, readonly unknown[]>>;
}

export function packPredictions(task: Task, rows: readonly Prediction[]): PackedPredictions {
  const names = outputNames(task);
  const places = new Map(names.map((name, place) => [name, place]));
  const pack = (width: number, valueOf: (row: Prediction, name: string) => number): Packed => {
    const values = new Float64Array(rows.length * width);
    rows.forEach((row, at) => {
      for (let place = 0; place < width; place++) values[at * width + place] = valueOf(row, names[place]);
    });
    return Buffer.from(values.buffer).toString("base64");
  };
  const packIf = (key: keyof Prediction, ...settings: Parameters<typeof pack>): Packed | undefined =>
    rows[0][key] === undefined ? undefined : pack(...settings);
  const reasons =
    rows[0].reasons && reasonColumns({ task }, { reasons: rows.map((row) => [...row.reasons!]) });
  return {
    outputs: pack(names.length, (row, name) => (row.probabilities ?? row.values)![name]),
    labels: packIf("label", 1, (row) => places.get(row.label!)!),
    review: packIf("review", 1, (row) => Number(row.review)),
    sigma: packIf("sigmas", names.length, (row, name) => row.sigmas![name]),
    lower: packIf("intervals", names.length, (row, name) => row.intervals![name].lower),
    upper: packIf("intervals", names.length, (row, name) => row.intervals![name].upper),
    labelSets: packIf("labels", names.length, (row, name) => Number(row.labels!.includes(name))),
    reasons:
      reasons && Object.fromEntries(reasons.map(({ name, values }) => [name, Array.from<unknown>(values)])),
  };
}
