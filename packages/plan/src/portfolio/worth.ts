import type { Task } from "@foldfarm/core";
import learnt from "./worths.json" with { type: "json" };

export type WorthKind = "regression" | "classification";

/** Each preset's worth on a fold of each of `WORTH_ROWS` training rows. `pnpm bench portfolio --write` measures them. */
export type Worths = Record<WorthKind, Readonly<Partial<Record<string, readonly number[]>>>>;

export const WORTH_ROWS = [600, 4000, 25_000];

export const worthKindOf = ({ kind }: Task): WorthKind => (kind === "regression" ? kind : "classification");

/** The percentage of a blend's loss that a preset is expected to remove, or undefined if it was never measured. */
export function learntWorth(
  name: string,
  task: Task,
  rows: number,
  worths: Worths = learnt,
): number | undefined {
  const known = worths[worthKindOf(task)][name];
  if (!known) return undefined;
  const above = WORTH_ROWS.findIndex((each) => each >= rows);
  if (above <= 0) return known.at(above);
  const share = Math.log(rows / WORTH_ROWS[above - 1]) / Math.log(WORTH_ROWS[above] / WORTH_ROWS[above - 1]);
  return known[above - 1] + share * (known[above] - known[above - 1]);
}
