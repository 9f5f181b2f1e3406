import { NumberList } from "../sparse/number-list.ts";

/** Stirs one more number into a 32-bit hash. */
export function extendHash(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e37_79b1);
  return product ^ (product >>> 15);
}

/**
 * Numbers 32-bit hashes in the order in which they first appear. A `Map` does the same several times more slowly,
 * and holds only 2^24 keys.
 */
export class KeyIndex {
  private readonly added = new NumberList(Int32Array);
  /** Pairs of a key and its number plus one, so that zero marks a free slot. */
  private slots = new Int32Array(64);

  constructor(keys: Iterable<number> = []) {
    for (const key of keys) this.add(key);
  }

  get keys(): Int32Array {
    return this.added.view();
  }

  get size(): number {
    return this.added.length;
  }

  /** The key's number, or -1 if it was never added. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1] - 1;
  }

  /** The key's number, which is `size` if the key is new. */
  add(key: number): number {
    const slot = this.slotOf(key);
    if (this.slots[slot + 1] > 0) return this.slots[slot + 1] - 1;
    this.added.push(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = this.size;
    if (4 * this.size > this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (key << 1) & mask;
    while (slots[slot + 1] > 0 && slots[slot] !== key) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.slotOf(old[from]);
      this.slots[slot] = old[from];
      this.slots[slot + 1] = old[from + 1];
    }
  }
}
