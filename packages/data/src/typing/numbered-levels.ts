const NUMBERED = /^(\D{0,60})(\d{1,7})$/;
/** A tree can single out each of fewer levels than this. */
const FEWEST_LEVELS = 8;
const NEARLY_ALL = 0.9;

/**
 * The text that nearly all levels have before a number, as "zone " is for "zone 1" and "zone 2". Whoever numbered
 * them often gave similar things neighbouring numbers, which lets a rare level borrow from its neighbours.
 */
export function numberedStem(levels: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const level of levels) {
    const stem = NUMBERED.exec(level)?.[1];
    if (stem !== undefined) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return [...counts].find(([, count]) => count >= Math.max(FEWEST_LEVELS, NEARLY_ALL * levels.length))?.[0];
}

/** Each level's number, or NaN if it is not the stem and a number. */
export function levelNumbers(levels: readonly string[], stem: string): number[] {
  return levels.map((level) => {
    const match = NUMBERED.exec(level);
    return match?.[1] === stem ? Number(match[2]) : NaN;
  });
}
