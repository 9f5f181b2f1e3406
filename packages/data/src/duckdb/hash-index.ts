/**
 * Numbers 64-bit hashes in the order of their first appearance.
 * It lets a text column be coded without making a string, or a boxed key, for each cell.
 */
export class HashIndex {
  /** Three integers a slot: the hash's two halves, and its code plus one. */
  private slots = new Int32Array(3 * 64);
  private size = 0;

  codeOf(low: number, high: number): number {
    const at = this.find(low, high);
    if (this.slots[at + 2] > 0) return this.slots[at + 2] - 1;
    this.store(at, low, high, ++this.size);
    if (this.size * 6 > this.slots.length) this.grow();
    return this.size - 1;
  }

  private find(low: number, high: number): number {
    const { slots } = this;
    const mask = ((slots.length / 3) | 0) - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = 3 * slot;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  private store(at: number, low: number, high: number, entry: number): void {
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] > 0) this.store(this.find(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}
