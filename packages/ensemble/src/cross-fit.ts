import type { Answers, Fold, RowIndices, Target } from "@foldfarm/core";
import { answer, type Decision, needsReview } from "./decision.ts";
import { takeTarget, takeValues } from "./pool.ts";
import { union } from "./splits.ts";

export interface HeldOutAnswers extends Required<Answers> {
  readonly review: Uint8Array;
}

/** Collects, split by split, answers for the rows that a fit did not see. */
export class CrossFit {
  /** Every split's validation rows. Answers are in this order. */
  readonly rows: RowIndices;
  readonly target: Target;
  private readonly trainTargets: Target[];
  /** Each table row's place among `rows`. */
  private readonly places: Uint32Array;

  constructor(
    private readonly splits: readonly Fold[],
    table: Target,
    private readonly outputs: number,
    tableRows: number,
  ) {
    this.rows = union(
      splits.map(({ valid }) => valid),
      tableRows,
    );
    this.target = takeTarget(table, this.rows);
    this.trainTargets = splits.map(({ train }) => takeTarget(table, train));
    this.places = new Uint32Array(tableRows);
    this.rows.forEach((row, place) => (this.places[row] = place));
  }

  placesOf(rows: RowIndices): RowIndices {
    return rows.map((row) => this.places[row]);
  }

  /** `predict` gives every table row's values, from a fit on that split's training rows. */
  run(
    predict: (split: number) => Float64Array,
    fitDecision: (values: Float64Array, target: Target) => Decision,
  ): HeldOutAnswers {
    const { outputs, places } = this;
    const values = new Float64Array(this.rows.length * outputs);
    const labels = new Int32Array(this.rows.length);
    const review = new Uint8Array(this.rows.length);
    this.splits.forEach(({ train, valid }, split) => {
      const predicted = predict(split);
      const decision = fitDecision(takeValues(predicted, train, outputs), this.trainTargets[split]);
      const held = answer(decision, takeValues(predicted, valid, outputs), outputs);
      const flags = needsReview(decision, { values: held.values, outputs });
      for (let at = 0, from = 0; at < valid.length; at++) {
        const place = places[valid[at]];
        for (let to = place * outputs; to < (place + 1) * outputs; to++) values[to] = held.values[from++];
        labels[place] = held.labels[at];
        if (flags) review[place] = flags[at];
      }
    });
    return { values, labels, review };
  }
}
