import { type Answers, type Fold, gather, type RowIndices, type Target } from "@foldfarm/core";
import { answer, type Decision, needsReview } from "./decision.ts";
import { sampleRows, takeTarget, takeValues } from "./pool.ts";
import { union } from "./splits.ts";

export interface HeldOutAnswers extends Required<Answers> {
  readonly review: Uint8Array;
}

/** Collects, split by split, answers for the rows that a fit did not see. */
export class CrossFit {
  /** Every split's validation rows. Answers are in this order. */
  readonly rows: RowIndices;
  readonly target: Target;

  /** Each table row's place among `rows`. */
  private readonly places: Uint32Array;

  constructor(
    private readonly splits: readonly Fold[],
    private readonly table: Target,
    private readonly outputs: number,
    tableRows: number,
  ) {
    this.rows = union(
      splits.map(({ valid }) => valid),
      tableRows,
    );
    this.target = takeTarget(table, this.rows);

    this.places = new Uint32Array(tableRows);
    for (let place = 0; place < this.rows.length; place++) this.places[this.rows[place]] = place;
  }

  placesOf(rows: RowIndices): RowIndices {
    return gather(this.places, rows);
  }

  /**
   * Prepares to cross-fit a decision, fitted on at most about `mostValues` of each split's training predictions.
   * `predict` gives every table row's values, from a fit on that split's training rows.
   */
  withDecision(
    fitDecision: (values: Float64Array, target: Target) => Decision,
    mostValues = Infinity,
  ): (predict: (split: number) => Float64Array) => HeldOutAnswers {
    const { outputs } = this;
    const parts = this.splits.map(({ train, valid }) => {
      const { rows, target } = sampleRows(takeTarget(this.table, train), mostValues);
      return { train: rows ? gather(train, rows) : train, target, valid, places: this.placesOf(valid) };
    });
    return (predict) => {
      const rows = this.rows.length;
      const all = {
        values: new Float64Array(rows * outputs),
        labels: new Int32Array(rows),
        review: new Uint8Array(rows),
      };
      parts.forEach(({ train, target, valid, places }, split) => {
        const predicted = predict(split);
        const decision = fitDecision(takeValues(predicted, train, outputs), target);
        const held = answer(decision, takeValues(predicted, valid, outputs), outputs);
        scatter(held, places, outputs, all);
        needsReview(decision, { values: held.values, outputs })?.forEach(
          (flag, at) => (all.review[places[at]] = flag),
        );
      });
      return all;
    };
  }
}

function scatter(
  part: Required<Answers>,
  places: RowIndices,
  outputs: number,
  { values, labels }: Required<Answers>,
): void {
  for (let at = 0, from = 0; at < places.length; at++) {
    for (let to = places[at] * outputs, end = to + outputs; to < end; to++) values[to] = part.values[from++];
    labels[places[at]] = part.labels[at];
  }
}
