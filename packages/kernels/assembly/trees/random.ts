let state: u64 = 0;

export function seed(value: u32): void {
  state = value;
}

/** SplitMix64. */
export function randomBits(): u64 {
  state += ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
  let bits = state;
  bits = (bits ^ (bits >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return bits ^ (bits >> 31);
}

export function randomBelow(bound: i32): i32 {
  return <i32>(((inline.always(randomBits()) >> 32) * <u64>bound) >> 32);
}
