import { outputCount, type Target } from "../task.ts";

/** Weighted counts of true against predicted classes. Totals are kept, so most metrics never read the cells. */
export class Confusion {
  /** Row-major, with a row for each true class and a column for each predicted class. */
  readonly cells: Float64Array;
  readonly actual: Float64Array;
  readonly predicted: Float64Array;
  total = 0;

  constructor(readonly classes: number) {
    this.cells = new Float64Array(classes * classes);
    this.actual = new Float64Array(classes);
    this.predicted = new Float64Array(classes);
  }

  static of(labels: Int32Array, { task, values, weights }: Target): Confusion {
    const confusion = new Confusion(outputCount(task));
    for (let row = 0; row < labels.length; row++) {
      confusion.add(values[row] | 0, labels[row], weights ? weights[row] : 1);
    }
    return confusion;
  }

  /** Counts a row. A negative weight removes a row that was counted before. */
  add(truth: number, label: number, weight: number): void {
    this.cells[truth * this.classes + label] += weight;
    this.actual[truth] += weight;
    this.predicted[label] += weight;
    this.total += weight;
  }

  /** Changes the label of rows that are already counted. */
  move(truth: number, from: number, to: number, weight: number): void {
    this.cells[truth * this.classes + from] -= weight;
    this.cells[truth * this.classes + to] += weight;
    this.predicted[from] -= weight;
    this.predicted[to] += weight;
  }

  hits(label: number): number {
    return this.cells[label * (this.classes + 1)];
  }

  /** Whether a count is really above zero, and not just rounding error from adding and removing weights. */
  isSome(weight: number): boolean {
    return weight > this.total * 1e-12;
  }

  sumOverClasses(term: (label: number) => number): number {
    let sum = 0;
    for (let label = 0; label < this.classes; label++) sum += term(label);
    return sum;
  }

  copy(): Confusion {
    const copy = new Confusion(this.classes);
    copy.cells.set(this.cells);
    copy.actual.set(this.actual);
    copy.predicted.set(this.predicted);
    copy.total = this.total;
    return copy;
  }
}
