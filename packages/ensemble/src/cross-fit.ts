import { type Fold, gather, outputCount, type RowIndices, selectTarget, type Target } from "@foldfarm/core";
import { answer, type Combined, type Decided, type Decision, needsReview, takeCombined } from "./decision.ts";
import { rowCount } from "./pool.ts";
import { union } from "./splits.ts";

export interface HeldOutAnswers extends Decided {
  readonly review: Uint8Array;
}

/** Collects each split's answers for its validation rows, from a fit that did not see those rows. */
export class CrossFit {
  /** Every split's validation rows. Answers are in this order. */
  readonly rows: RowIndices;
  readonly target: Target;
  /** Each table row's place among `rows`. */
  private readonly places: Uint32Array;
  readonly splitPlaces: RowIndices[];

  constructor(
    private readonly splits: readonly Fold[],
    table: Target,
  ) {
    this.rows = union(
      splits.map(({ valid }) => valid),
      rowCount(table),
    );
    this.target = selectTarget(table, this.rows);
    this.places = new Uint32Array(rowCount(table));
    for (let place = 0; place < this.rows.length; place++) this.places[this.rows[place]] = place;
    this.splitPlaces = splits.map(({ valid }) => this.placesOf(valid));
  }

  placesOf(rows: RowIndices): RowIndices {
    return gather(this.places, rows);
  }

  /**
   * Collects the answers of all splits. `fit` must use only that split's training rows, and returns
   * predictions for every row of the table.
   */
  collect(fit: (split: number) => { combined: Combined; decision: Decision }): HeldOutAnswers {
    const outputs = outputCount(this.target.task);
    const rows = this.rows.length;
    const [values, labels, review] = [
      new Float64Array(rows * outputs),
      new Int32Array(rows),
      new Uint8Array(rows),
    ];
    let sigma: Float64Array | undefined;
    for (const [split, places] of this.splitPlaces.entries()) {
      const { combined, decision } = fit(split);
      const held = answer(decision, takeCombined(combined, this.splits[split].valid, outputs), outputs);
      scatterValues(held.values, places, outputs, values);
      if (held.sigma) scatterValues(held.sigma, places, outputs, (sigma ??= new Float64Array(values.length)));
      scatterLabels(held.labels, places, labels);
      needsReview(decision, { values: held.values, outputs })?.forEach(
        (flag, at) => (review[places[at]] = flag),
      );
    }
    return { values, labels, sigma, review };
  }

  /** Builds one set of answers that takes each split's rows from `bySplit[split]`. */
  join(bySplit: readonly HeldOutAnswers[]): HeldOutAnswers {
    const outputs = outputCount(this.target.task);
    const [{ values, labels, sigma, review }] = structuredClone(bySplit.slice(0, 1));
    this.splitPlaces.forEach((places, split) => {
      const own = bySplit[split];
      scatterValues(gather(own.values, places, outputs), places, outputs, values);
      if (sigma && own.sigma) scatterValues(gather(own.sigma, places, outputs), places, outputs, sigma);
      for (const place of places) [labels[place], review[place]] = [own.labels[place], own.review[place]];
    });
    return { values, labels, sigma, review };
  }
}

function scatterValues(part: Float64Array, places: RowIndices, width: number, into: Float64Array): void {
  for (let at = 0, from = 0; at < places.length; at++) {
    for (let to = places[at] * width, end = to + width; to < end; to++) into[to] = part[from++];
  }
}

function scatterLabels(part: Int32Array, places: RowIndices, into: Int32Array): void {
  for (let at = 0; at < places.length; at++) into[places[at]] = part[at];
}
