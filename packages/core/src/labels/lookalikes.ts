/**
 * A label without the case and punctuation that people vary by accident. Signs, and marks between digits, carry
 * meaning and stay: `A+` is not `A`, `-1` is not `1`, and `1.5` is not `15`.
 */
function bareSpelling(label: string): string {
  const bare = label
    .toLowerCase()
    .replace(/[.,;:!?…。]+$/u, "")
    .replace(/^["'‘“](.+?)\.?["'’”]$/u, "$1")
    .replace(/(?<=\p{L})[\s_.,:/'’–-]+(?=\p{L})/gu, "")
    .replace(/(?<=\p{L})[_-](?=\d)/gu, "")
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, "");
  // A label that is only punctuation keeps its spelling, so that such labels stay distinct.
  return /[\p{L}\p{N}]/u.test(bare) ? bare : label;
}

/** The first two labels that are probably one class spelt in two ways, such as `Yes` and `yes`, or `>50K` and `>50K.`. */
export function findLookalikes(labels: readonly string[]): [string, string] | undefined {
  const seen = new Map<string, string>();
  for (const label of labels) {
    const earlier = seen.get(bareSpelling(label));
    if (earlier !== undefined) return [earlier, label];
    seen.set(bareSpelling(label), label);
  }
  return undefined;
}
