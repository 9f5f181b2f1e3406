/** Tracks each row's two classes with the highest probability × multiplier, as the multipliers change. */
export class Leaders {
  readonly first: Int32Array;
  private readonly second: Int32Array;
  private readonly classes: number;

  constructor(
    private readonly probabilities: Float64Array,
    readonly multipliers: number[],
  ) {
    this.classes = multipliers.length;
    this.first = new Int32Array(probabilities.length / this.classes);
    this.second = new Int32Array(this.first.length);
    for (let row = 0; row < this.first.length; row++) this.rank(row);
  }

  /** The best class other than `label`. */
  rival(row: number, label: number): number {
    return this.first[row] === label ? this.second[row] : this.first[row];
  }

  product(row: number, label: number): number {
    return this.probabilities[row * this.classes + label] * this.multipliers[label];
  }

  scale(label: number, factor: number): void {
    const { first, second } = this;
    this.multipliers[label] *= factor;
    for (let row = 0; row < first.length; row++) {
      const wasLeading = first[row] === label || second[row] === label;
      if (wasLeading || this.product(row, label) >= this.product(row, second[row])) this.rank(row);
    }
  }

  private rank(row: number): void {
    let first = 0;
    let second = 0;
    let most = this.product(row, 0);
    let next = -1;
    for (let label = 1; label < this.classes; label++) {
      const product = this.product(row, label);
      if (product > most) {
        second = first;
        next = most;
        first = label;
        most = product;
      } else if (product > next) {
        second = label;
        next = product;
      }
    }
    this.first[row] = first;
    this.second[row] = second;
  }
}
