import { createRng } from "@foldfarm/core";
import type { Row } from "./tables.ts";

const FILLERS = [
  "the",
  "dress",
  "fabric",
  "size",
  "was",
  "and",
  "colour",
  "very",
  "ordered",
  "it",
  "很",
  "платье",
];
/** From the lowest rating to the highest. */
const VERDICTS = [
  ["awful", "terrible", "horrible"],
  ["average", "passable", "ordinary"],
  ["lovely", "perfect", "wonderful"],
];

/** Synthetic reviews. One word of `review` gives the `stars`, with a little noise, and no other column says anything. */
export function reviewRows(count: number, seed = 0, firstId = 0, verdicts = VERDICTS): Row[] {
  const rng = createRng(seed);
  return Array.from({ length: count }, (_, row) => {
    const verdict = rng.below(3);
    const fillers = Array.from({ length: 7 }, () => FILLERS[rng.below(FILLERS.length)]);
    return {
      id: `r${firstId + row}`,
      age: 20 + rng.below(3),
      review: row === 49 ? "" : rng.shuffle([...fillers, verdicts[verdict][rng.below(3)]]).join(" "),
      stars: Number((1 + 2 * verdict + 0.2 * rng.normal()).toFixed(2)),
      mood: ["sad", "calm", "glad"][verdict],
    };
  });
}
