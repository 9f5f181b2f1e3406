/**
 * Numbers pairs of 32-bit integers in the order of their first appearance.
 * It codes a column without making a string, or a boxed key, for each cell.
 */
export class PairIndex {
  size = 0;
  /** Each code's pair. */
  private pairs: Int32Array;
  /** A code plus one, or zero where free. At most half are taken. */
  private slots: Int32Array;

  constructor(expected = 32) {
    this.pairs = new Int32Array(2 << Math.ceil(Math.log2(Math.max(expected, 2))));
    this.slots = new Int32Array(this.pairs.length);
  }

  /** Undoes `toArray`. */
  static from(pairs: Int32Array): PairIndex {
    const index = new PairIndex(pairs.length / 2);
    for (let at = 0; at < pairs.length; at += 2) index.add(pairs[at], pairs[at + 1]);
    return index;
  }

  toArray(): Int32Array {
    return this.pairs.slice(0, 2 * this.size);
  }

  /** The pair's code, or -1. */
  get(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  /** The pair's code: a new one if it had none. */
  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    if (2 * this.size === this.pairs.length) return this.reserve(4 * this.size).add(first, second);
    this.pairs[2 * this.size] = first;
    this.pairs[2 * this.size + 1] = second;
    this.slots[slot] = ++this.size;
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(first, 0x9e37_79b1) + Math.imul(second, 0x85eb_ca6b);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2_ae35) >>> Math.clz32(mask);
    for (let entry; (entry = slots[slot]) !== 0; slot = (slot + 1) & mask) {
      if (pairs[2 * entry - 2] === first && pairs[2 * entry - 1] === second) break;
    }
    return slot;
  }

  /** Makes room for so many pairs in all. */
  reserve(count: number): this {
    if (2 * count <= this.pairs.length) return this;
    const old = this.toArray();
    this.pairs = new Int32Array(2 << Math.ceil(Math.log2(count)));
    this.slots = new Int32Array(this.pairs.length);
    this.size = 0;
    for (let at = 0; at < old.length; at += 2) this.add(old[at], old[at + 1]);
    return this;
  }
}
