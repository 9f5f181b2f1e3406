import { z } from "zod";
import { InputError, messageOf } from "../errors.ts";
import { parseSettings } from "../parse.ts";
import { createRng } from "../rng.ts";
import { classNames, outputCount, type Target, targetWidth } from "../task.ts";
import type { Confusion } from "./confusion.ts";
import { lossSchema } from "./loss.ts";
import { classKinds, type Metric } from "./metric.ts";
import { isDefaultMetric } from "./registry.ts";

type Cell = number | number[];

/** What a user's metric is given to score. `truth`, `predicted` and `weights` have one entry for each row. */
export interface ScoredRows {
  /** Class indices or values. With several regression targets, each row is a list. */
  readonly truth: Cell[];
  /** Like `truth`, except that probabilities are a list in class order. */
  readonly predicted: Cell[];
  /** A row of weight 2 counts as two rows. */
  readonly weights: number[];
  /** The labels that class indices stand for. Empty in regression. */
  readonly classes: readonly string[];
}

type Score = (rows: ScoredRows) => number;

const definitionSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[A-Za-z][\w.-]{0,63}$/, {
      error: 'must be a letter, then up to 63 letters, digits, "_", "." or "-".',
    })
    // A plug-in may use the name of a built-in metric, so that adding a built-in metric never breaks a
    // plug-in. The default metrics are the exception: a lock file records them by name, so their meaning must
    // not change.
    .refine((name) => !isDefaultMetric(name), { error: "is the name of a built-in metric. Choose another." }),
  higherIsBetter: z.boolean(),
  needs: z.enum(["labels", "probabilities", "values"]),
  loss: lossSchema.optional(),
  score: z.custom<Score>((value) => typeof value === "function", { error: "must be a function." }),
});
export type MetricDefinition = z.input<typeof definitionSchema>;

function guard({ name, score }: MetricDefinition): Score {
  const subject = `The metric ${JSON.stringify(name)}`;
  return (rows) => {
    let result: unknown;
    try {
      result = score(rows);
    } catch (cause) {
      throw new InputError(`${subject} failed: ${messageOf(cause)}. Correct its "score" function.`, {
        cause,
      });
    }
    if (typeof result === "number") return result;
    throw new InputError(`${subject} returned ${typeof result}. Return a number, or NaN if it is undefined.`);
  };
}

function toCells(values: Float64Array, width: number): Cell[] {
  const cells: Cell[] = [];
  for (let start = 0; start < values.length; start += width) {
    if (width === 1) cells.push(values[start]);
    else {
      const cell: number[] = [];
      for (let at = start; at < start + width; at++) cell.push(values[at]);
      cells.push(cell);
    }
  }
  return cells;
}

function rowsOfValues(values: Float64Array, target: Target): ScoredRows {
  const outputs = outputCount(target.task);
  const predicted = toCells(values, outputs);
  return {
    truth: toCells(target.values, targetWidth(target.task)),
    predicted,
    weights: predicted.map((_, row) => target.weights?.[row] ?? 1),
    classes: classNames(target.task),
  };
}

/**
 * Turns a confusion matrix into one weighted row for each pair of true and predicted class. A search then
 * costs the same however large the table is.
 */
function rowsOfConfusion(confusion: Confusion, classes: readonly string[]): ScoredRows {
  const cells = [...confusion.cells.keys()].filter((cell) => confusion.isSome(confusion.cells[cell]));
  return {
    truth: cells.map((cell) => Math.floor(cell / confusion.classes)),
    predicted: cells.map((cell) => cell % confusion.classes),
    weights: cells.map((cell) => confusion.cells[cell]),
    classes,
  };
}

const FEWEST_RESAMPLED_ROWS = 5000;

/**
 * Replaces weights by repeated rows, for a metric that ignores weights. Fractional weights come only from the
 * samples that a search draws, and are rounded.
 */
function repeatRows(rows: ScoredRows): ScoredRows {
  const { weights } = rows;
  if (weights.every((weight) => weight === 1)) return rows;
  const total = weights.reduce((a, b) => a + b);
  const rate = weights.every(Number.isInteger) ? 1 : Math.max(weights.length, FEWEST_RESAMPLED_ROWS) / total;
  const [truth, predicted]: Cell[][] = [[], []];
  for (let row = 0, owed = 0; row < weights.length; row++) {
    for (owed += weights[row] * rate; owed >= 0.5; owed--) {
      truth.push(rows.truth[row]);
      predicted.push(rows.predicted[row]);
    }
  }
  return { ...rows, truth, predicted, weights: truth.map(() => 1) };
}

const PROBE_ROWS = 200;

/**
 * Tests whether a user's metric uses weights, by checking on made-up rows that weighting them scores the same
 * as repeating them.
 */
function honoursWeights(score: Score, needs: MetricDefinition["needs"], target: Target): boolean {
  const rng = createRng(0);
  const outputs = outputCount(target.task);
  const draw = (): Cell => {
    if (needs !== "values") return rng.below(outputs);
    const start = outputs * rng.below(target.values.length / outputs);
    return toCells(target.values.subarray(start, start + outputs), outputs)[0];
  };
  const guess = (truth: Cell): Cell => {
    const cell = rng.below(2) ? truth : draw();
    if (needs !== "probabilities") return cell;
    const odds = classNames(target.task).map((_, label) => rng.uniform() + +(label === cell));
    const total = odds.reduce((a, b) => a + b);
    return odds.map((value) => value / total);
  };
  const truth = Array.from({ length: PROBE_ROWS }, draw);
  const rows = {
    truth,
    predicted: truth.map(guess),
    weights: truth.map(() => 1 + rng.below(4)),
    classes: classNames(target.task),
  };
  const [repeated, unweighted] = [repeatRows(rows), { ...rows, weights: truth.map(() => 1) }].map((probe) =>
    score(structuredClone(probe)),
  );
  const weighted = score(rows);
  return weighted !== unweighted && Math.abs(weighted - repeated) <= 1e-9 * Math.abs(repeated);
}

/** A user's own metric, from a plug-in's plain object. A `score` that ignores `weights` works too, more slowly. */
export function customMetric(value: unknown): Metric {
  const definition = parseSettings(definitionSchema, value, "metric");
  const { name, higherIsBetter, needs, loss } = definition;
  const guarded = guard(definition);
  const build = (training?: Target): Metric => {
    const score: Score =
      training && honoursWeights(guarded, needs, training) ? guarded : (rows) => guarded(repeatRows(rows));
    const traits = {
      name,
      higherIsBetter,
      loss,
      suits: needs === "values" ? (["regression"] as const) : classKinds,
    };
    const classes = training ? classNames(training.task) : [];
    return needs === "labels"
      ? { ...traits, needs: "label", ofConfusion: (confusion) => score(rowsOfConfusion(confusion, classes)) }
      : {
          ...traits,
          needs: needs === "values" ? "value" : "probability",
          ofValues: (values, target) => score(rowsOfValues(values, target)),
        };
  };
  return {
    ...build(),
    anchor: build,
    objection: (target) =>
      target.weights && !honoursWeights(guarded, needs, target)
        ? 'the rows have weights, and its "score" does not count a row of weight 2 as two rows. Use "weights" in it.'
        : undefined,
  };
}
