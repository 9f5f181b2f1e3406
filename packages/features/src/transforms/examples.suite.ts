import { type Column, createRng, type Table, type Target, type Task } from "@foldfarm/core";
import { fitTransforms } from "./fit.ts";
import { parseTransforms } from "./registry.ts";
import type { LabelledRows } from "./transform.ts";

export const binary: Task = { kind: "binary", classes: ["no", "yes"] };
export const multiclass: Task = { kind: "multiclass", classes: ["a", "b", "c"] };
export const regression: Task = { kind: "regression", outputs: ["y"] };

export function numbers(name: string, values: ArrayLike<number>): Column {
  return { kind: "numeric", name, values: Float32Array.from(values) };
}

export function category(name: string, codes: readonly number[], count = Math.max(...codes) + 1): Column {
  const levels = Array.from({ length: count }, (_, code) => `L${code}`);
  return { kind: "category", name, codes: Int32Array.from(codes), levels };
}

export function tableOf(...columns: Column[]): Table {
  return { rows: (columns[0].kind === "numeric" ? columns[0].values : columns[0].codes).length, columns };
}

export function targetOf(task: Task, values: readonly number[], weights?: readonly number[]): Target {
  return { task, values: Float64Array.from(values), ...(weights && { weights: Float64Array.from(weights) }) };
}

export const namesOf = ({ columns }: Table): string[] => columns.map(({ name }) => name);

export function cellsOf({ columns }: Table, name: string): number[] {
  const column = columns.find((candidate) => candidate.name === name)!;
  return [...(column.kind === "numeric" ? column.values : column.codes)];
}

export function fit(
  settings: Record<string, unknown>[],
  features: Table,
  target: Target,
  reference?: LabelledRows,
) {
  return fitTransforms(parseTransforms(settings, "features"), { features, target, reference }, 0);
}

export function drawer(rows: number, seed: number) {
  const rng = createRng(seed);
  const each = (value: (row: number) => number): number[] =>
    Array.from({ length: rows }, (_, row) => value(row));
  return {
    rng,
    each,
    normals: () => each(() => rng.normal()),
    codes: (count: number) => each(() => rng.below(count)),
  };
}

/** Synthetic rows in which every transform finds something to do. */
export function mixedRows(task: Task, rows: number, seed: number): LabelledRows {
  const { rng, each, normals, codes } = drawer(rows, seed);
  const [x, y, shop, till, code] = [normals(), normals(), codes(3), codes(3), codes(12)];
  const score = each(
    (row) => 2 * x[row] * y[row] + ((shop[row] + till[row]) % 3) * 3 - 3 + (code[row] % 2) * 5 - 2.5,
  );
  const values =
    task.kind === "regression"
      ? score
      : score.map((value) => Number(value > 0) + Number(task.kind !== "binary" && value > 3));
  const features = tableOf(
    numbers("x", x),
    numbers("y", y),
    numbers(
      "gappy",
      each(() => (rng.uniform() < 0.2 ? NaN : Math.exp(3 * rng.normal()))),
    ),
    numbers("code", code),
    numbers(
      "constant",
      each(() => 1),
    ),
    numbers(
      "empty",
      each(() => NaN),
    ),
    category("shop", shop, 4),
    category("till", till, 3),
    category(
      "customer",
      each(() => rng.below(200) - 1),
      199,
    ),
  );
  return {
    features,
    target: targetOf(
      task,
      values,
      each(() => rng.below(4)),
    ),
  };
}
