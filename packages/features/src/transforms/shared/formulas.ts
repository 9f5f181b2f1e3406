import { allRows, type Column, type Rng, type RowIndices } from "@foldfarm/core";
import type { LabelledRows } from "../transform.ts";
import { Residuals } from "./additive.ts";
import { pickGreedily } from "./greedy.ts";
import { groupRows, type Groups, quantileBins } from "./groups.ts";
import { valuesOf } from "./numbers.ts";
import { responseOf } from "./response.ts";
import { best, drawRows, takeLabelled } from "./sample.ts";

export type Operator = "+" | "-" | "*" | "/";

/** An operator between two columns, which are given by their indices. */
export interface Formula {
  readonly operator: Operator;
  readonly first: number;
  readonly second: number;
}

/** Formulas are made from up to this many columns, those that say most alone. */
const MOST_OPERANDS = { narrow: 16, wide: 96 };
/** This many formulas are compared on all rows of the sample. If there are more, a smaller sample chooses them. */
const MOST_COMPARED = 480;
/** That smaller sample has about this many formulas times rows. */
const SCREENING = { values: 6_000_000, fewestRows: 500 };
/** The effects of up to this many single columns, of any kind, are removed before formulas are compared. */
const MOST_SINGLES = 48;
const BIN_BITS = 4;
/** The best of many formulas gains something by chance, so a wide search asks for more as their number's log grows. */
const LEAST_GAIN = { narrow: 10, wideALog: 3 };
/**
 * The share of a picked column's fit that is subtracted from the residuals. Subtracting all of it would hide
 * useful columns that are similar to the pick.
 */
const RATE = 0.5;

export function calculate(
  operator: Operator,
  a: Float32Array,
  b: Float32Array,
  result = new Float32Array(a.length),
): Float32Array {
  if (operator === "+") for (let row = 0; row < a.length; row++) result[row] = a[row] + b[row];
  else if (operator === "-") for (let row = 0; row < a.length; row++) result[row] = a[row] - b[row];
  else if (operator === "*") for (let row = 0; row < a.length; row++) result[row] = a[row] * b[row];
  else for (let row = 0; row < a.length; row++) result[row] = b[row] === 0 ? NaN : a[row] / b[row];
  return result;
}

function formulasOf(columns: readonly Column[], operands: readonly number[]): Formula[] {
  const notPositive = operands.map((at) =>
    valuesOf(columns[at]).reduce((count, value) => count + Number(value <= 0), 0),
  );
  return operands.flatMap((later, j) =>
    operands.slice(0, j).flatMap((earlier, i) =>
      (["-", "+", "/", "*"] as const).map((operator) =>
        // A ratio and its inverse give the same bins unless the divisor reaches zero, so only one is tried.
        // The divisor is the column with fewer values at or below zero.
        operator === "/" && notPositive[j] > notPositive[i]
          ? { operator, first: later, second: earlier }
          : { operator, first: earlier, second: later },
      ),
    ),
  );
}

/** Some rows, with what their single columns leave unexplained. */
class Judge {
  readonly residuals: Residuals;
  /** The columns' indices and bins, those that say most first. */
  readonly singles: readonly { at: number; bins: Groups }[];
  private readonly scratch: Float32Array<ArrayBuffer>;

  constructor(private readonly rows: LabelledRows) {
    const { features, target } = rows;
    this.residuals = new Residuals(responseOf(target));
    this.scratch = new Float32Array(features.rows);
    const binned = features.columns.map((column, at) => ({
      at,
      bins: column.kind === "numeric" ? quantileBins(column.values, BIN_BITS) : groupRows([column]),
    }));
    this.singles = best(binned, Infinity, ({ bins }) => this.residuals.gain(bins));
    for (const rate of [0.5, 1]) {
      for (const { bins } of this.singles.slice(0, MOST_SINGLES))
        if (bins.count < features.rows / 20) this.residuals.fit(bins, rate);
    }
  }

  binsOf({ operator, first, second }: Formula, readsABin?: number): Groups {
    const { columns } = this.rows.features;
    const values = calculate(operator, valuesOf(columns[first]), valuesOf(columns[second]), this.scratch);
    return quantileBins(values, BIN_BITS, readsABin);
  }
}

/** About `count` rows. The rows of a rare class say the most, so each class gets an equal share if it can fill it. */
function screeningRows({ features, target }: LabelledRows, count: number, rng: Rng): RowIndices {
  const { task, values } = target;
  const rows = allRows(features.rows);
  if (task.kind === "regression") return drawRows(rows, count, rng);
  const classes = task.classes.map((_, label) => rows.filter((row) => values[row] === label));
  const drawn: number[] = [];
  classes
    .sort((a, b) => a.length - b.length)
    .forEach((own, at) =>
      drawn.push(...drawRows(own, Math.ceil((count - drawn.length) / (classes.length - at)), rng)),
    );
  return Uint32Array.from(drawn).sort();
}

function screen(formulas: readonly Formula[], sample: LabelledRows, rng: Rng): readonly Formula[] {
  if (formulas.length <= MOST_COMPARED) return formulas;
  const count = Math.max(Math.floor(SCREENING.values / formulas.length), SCREENING.fewestRows);
  const judge = new Judge(takeLabelled(sample, screeningRows(sample, count, rng)));
  return best(formulas, MOST_COMPARED, (formula) => judge.residuals.gain(judge.binsOf(formula, 4)));
}

/**
 * A greedy search among the columns that `operands` names. Each pick best explains what the single columns and the
 * earlier picks leave unexplained.
 */
export function searchFormulas(
  sample: LabelledRows,
  operands: ReadonlySet<string>,
  { count, isWide }: { count: number; isWide: boolean },
  rng: Rng,
): Formula[] {
  const { columns } = sample.features;
  const judge = new Judge(sample);
  // Flags and constants are skipped. Arithmetic with a flag only selects rows, which any learner can do itself.
  const strongest = judge.singles
    .filter(({ at, bins }) => operands.has(columns[at].name) && new Set(bins.codes).size > 3)
    .slice(0, isWide ? MOST_OPERANDS.wide : MOST_OPERANDS.narrow)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
  const formulas = formulasOf(columns, strongest);
  const waiting = screen(formulas, sample, rng).map((formula) => ({ formula, bins: judge.binsOf(formula) }));
  const least = isWide ? LEAST_GAIN.wideALog * Math.log(formulas.length + 1) : LEAST_GAIN.narrow;
  return pickGreedily(waiting, count, least, {
    gainOf: ({ bins }) => judge.residuals.gain(bins),
    take: ({ bins }) => judge.residuals.fit(bins, RATE),
  }).map(({ formula }) => formula);
}
