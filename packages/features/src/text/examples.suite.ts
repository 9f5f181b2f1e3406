import { createRng, type Task, type TextColumn } from "@foldfarm/core";
import { textColumn } from "@foldfarm/data";
import type { LabelledRows } from "../transforms/transform.ts";

const FILLERS = ["the", "dress", "fabric", "size", "was", "and", "colour", "very", "ordered", "it"];
const VERDICTS = [
  ["awful", "itchy", "returned"],
  ["okay", "average", "passable"],
  ["lovely", "perfect", "flattering"],
];

export const RATING: Task = { kind: "regression", outputs: ["stars"] };
export const TASKS: Task[] = [
  RATING,
  { kind: "regression", outputs: ["stars", "again"] },
  { kind: "binary", classes: ["bad", "good"] },
  { kind: "ordinal", classes: ["bad", "fair", "good"] },
  { kind: "multiclass", classes: ["bad", "fair", "good"] },
];

export function textOf(name: string, texts: readonly string[]): TextColumn {
  const { codes, levels } = textColumn(name, texts.length, (row) => texts[row]);
  return { name, levels, codes: codes.map((code) => (levels[code] === "" ? -1 : code)) };
}

/** Synthetic reviews, in each of which one word gives the verdict. A second text is noise, and often missing. */
export function reviews(task: Task, rows: number, seed: number): LabelledRows & { verdicts: number[] } {
  const rng = createRng(seed);
  const filler = (count: number): string[] =>
    Array.from({ length: count }, () => FILLERS[rng.below(FILLERS.length)]);
  const verdicts = Array.from({ length: rows }, () => rng.below(3));
  const bodies = verdicts.map((verdict) =>
    rng.shuffle([...filler(6), VERDICTS[verdict][rng.below(3)]]).join(" "),
  );
  const titles = verdicts.map(() => filler(rng.below(3)).join(" "));
  const values = verdicts.flatMap((verdict) =>
    task.kind === "regression"
      ? task.outputs.map(() => verdict)
      : task.kind === "binary"
        ? +(verdict === 2)
        : verdict,
  );
  const age = {
    kind: "numeric",
    name: "age",
    values: new Float32Array(rows).map(() => rng.uniform()),
  } as const;
  return {
    features: { rows, columns: [age], texts: [textOf("body", bodies), textOf("title", titles)] },
    target: { task, values: Float64Array.from(values) },
    verdicts,
  };
}
