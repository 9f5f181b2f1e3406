import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, type Rng } from "@foldfarm/core";

export type Row = Record<string, string | number>;

export function writeCsv(folder: string, name: string, rows: readonly Row[]): string {
  const names = Object.keys(rows[0]);
  writeFileSync(
    join(folder, name),
    [names, ...rows.map((row) => names.map((key) => row[key]))]
      .map((cells) => `${cells.join(",")}\n`)
      .join(""),
  );
  return name;
}

/** For CSV without quoting. */
export function parseCsv(text: string): Record<string, string>[] {
  const [names, ...lines] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

export function pick(rows: readonly Row[], ...names: string[]): Row[] {
  return rows.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));
}

export const FEATURES = ["a", "b", "noise", "colour"];

/** Synthetic rows with a target of each kind, all following one noisy `amount`, whose noiseless part is `signal`. */
export function toyRows(count: number, seed = 0, firstId = 0): Row[] {
  const rng = createRng(seed);
  const round = (value: number) => Math.round(value * 1000) / 1000;
  return Array.from({ length: count }, (_, row) => {
    const [a, b, noise] = [rng.normal(), rng.normal(), rng.normal()].map(round);
    const colour = rng.below(3);
    const signal = round(1.5 * a + Math.abs(b) + colour / 2 - 1.3);
    const amount = round(signal + 0.7 * rng.normal());
    return {
      id: `r${firstId + row}`,
      a,
      b,
      noise,
      colour: ["red", "green", "blue"][colour],
      signal,
      amount,
      other: round(b - a + 0.3 * rng.normal()),
      flag: amount > 0.5 ? "yes" : "no",
      size: amount < -1 ? "small" : amount < 1 ? "medium" : "large",
    };
  });
}

export const QUICK_GBDT = { learner: "gbdt", params: { learningRate: 0.2, leaves: 6, patience: 8 } };

/** Synthetic rows, each made by `row` from one seeded generator. */
export function drawRows(count: number, seed: number, row: (rng: Rng, at: number) => Row): Row[] {
  const rng = createRng(seed);
  return Array.from({ length: count }, (_, at) => row(rng, at));
}
