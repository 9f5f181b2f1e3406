import { allRows, hasTwoClasses, InputError, outputNames, type Predictions } from "@foldfarm/core";
import { decide } from "@foldfarm/ensemble";
import type { BlendPredictor } from "../blend-predictor.ts";
import { type BlendRows, pickRows, savedBackground } from "../explain/source-rows.ts";
import { Contributions } from "./contributions.ts";

/** Why one row got one of its predicted values: `base`, the contributions and `rest` add up to that value. */
export interface Reasons {
  /** The target, or the class whose probability this explains: the positive one of two, or else the predicted one. */
  readonly output: string;
  /** The mean prediction for the background rows. */
  readonly base: number;
  /** The user's columns that moved the prediction most, up or down, largest first. */
  readonly contributions: readonly { readonly name: string; readonly contribution: number }[];
  /** The sum of all the other columns' contributions. */
  readonly rest: number;
}

/** Gives each row its `count` largest contributions, for each target or for one class. */
export type FindReasons = (
  rows: BlendRows,
  predictions: Predictions,
  count: number,
  signal?: AbortSignal,
) => Promise<Reasons[][]>;

const ROWS_AT_ONCE = 64;

export function checkReasonCount(count: number): void {
  if (Number.isInteger(count) && count >= 1) return;
  throw new InputError(
    `The number of reasons cannot be ${JSON.stringify(count)}. Give a whole number from 1, such as 3.`,
  );
}

function largest(
  names: readonly string[],
  valueOf: (column: number) => number,
  count: number,
): Reasons["contributions"] {
  return names
    .map((name, column) => ({ name, contribution: valueOf(column) }))
    .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution))
    .slice(0, count);
}

function prepare(
  predictor: BlendPredictor,
  background = savedBackground(predictor.layouts),
): Promise<Contributions> {
  if (background) return Contributions.prepare(predictor, background);
  throw new InputError(
    "Reasons compare each row with typical rows, and this model was saved without any. Give its training table " +
      'with --background, or as "background".',
  );
}

/** Returns the function that finds reasons, against `background` or the saved training rows. Its first call prepares it. */
export function reasonFinder(predictor: BlendPredictor, background?: BlendRows): FindReasons {
  const { task, blend } = predictor;
  const outputs = outputNames(task);
  let prepared: Promise<Contributions> | undefined;
  return async (rows, predictions, count, signal) => {
    const estimator = await (prepared ??= prepare(predictor, background));
    const { names, base } = estimator;
    const decided = task.kind === "regression" ? undefined : decide(blend.decision, predictions);
    const explained = (row: number): number[] => {
      if (!decided) return [...outputs.keys()];
      return [hasTwoClasses(task) ? 1 : decided[row]];
    };
    const reasons: Reasons[][] = [];
    for (let start = 0; start < predictions.rows; start += ROWS_AT_ONCE) {
      // A long table takes minutes, in which a server must still answer and an interruption must be noticed.
      if (start > 0) await new Promise(setImmediate);
      signal?.throwIfAborted();
      const some = allRows(Math.min(ROWS_AT_ONCE, predictions.rows - start)).map((row) => start + row);
      const values = predictions.values.subarray(start * outputs.length);
      (await estimator.of(pickRows(rows, some), values)).forEach((all, row) => {
        const reasonsFor = (output: number): Reasons => {
          const contributions = largest(names, (column) => all[column * outputs.length + output], count);
          const shown = contributions.reduce((sum, { contribution }) => sum + contribution, base[output]);
          return {
            output: outputs[output],
            base: base[output],
            contributions,
            rest: values[row * outputs.length + output] - shown,
          };
        };
        reasons.push(explained(start + row).map(reasonsFor));
      });
    }
    return reasons;
  };
}
