/** A typed array that grows as values are pushed. */
export class NumberList<Values extends Int32Array | Float32Array> {
  length = 0;
  private values: Values;

  constructor(private readonly type: new (length: number) => Values) {
    this.values = new type(16);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new this.type(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  get(index: number): number {
    return this.values[index];
  }

  set(index: number, value: number): void {
    this.values[index] = value;
  }

  /** The values so far. Later pushes may leave the view behind. */
  view(): Values {
    return this.values.subarray(0, this.length) as Values;
  }
}
