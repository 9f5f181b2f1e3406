import { outputCount, perfectOutput, type Predictions, type Target } from "@foldfarm/core";
import { rowCount, rowsWhere, takeTarget, takeValues } from "./pool.ts";

/**
 * The correlation with the target that counts as real signal, in standard errors for independent rows.
 * Out-of-fold predictions vary by chance about 1.5 times as much as that, since each row also trains the
 * models that predict the others.
 */
const CLEAR_SIGNAL = 4;

/**
 * The mean size of a group. A group's rows may all carry the same information, so they count as one row of
 * evidence.
 */
export function rowsPerGroupOf({ groups }: Target): number {
  return groups ? groups.length / new Set(groups).size : 1;
}

/**
 * Whether predictions clearly correlate with the target. If no member's do, a member that looks best on some
 * folds by luck looks good on the others by the same luck. Even a cross-fitted choice among them would then
 * overstate the score.
 */
export function beatsChance(values: Float64Array, target: Target, rowsPerGroup: number): boolean {
  const [rows, outputs] = [rowCount(target), outputCount(target.task)];
  const isRegression = target.task.kind === "regression";
  let evidence = 0;
  for (let output = 0; output < outputs; output++) {
    const truthOf = perfectOutput(target, output);
    // Values are measured from the first row's, so that a large offset costs no precision.
    const [firstGuess, firstTruth] = [values[output], truthOf(0)];
    let [guesses, truths, guessSquares, truthSquares, products] = [0, 0, 0, 0, 0];
    for (let row = 0; row < rows; row++) {
      const guess = values[row * outputs + output] - firstGuess;
      const truth = truthOf(row) - firstTruth;
      guesses += guess;
      truths += truth;
      guessSquares += guess * guess;
      truthSquares += truth * truth;
      products += guess * truth;
    }
    const spread = (guessSquares - guesses ** 2 / rows) * (truthSquares - truths ** 2 / rows);
    evidence += (products - (guesses * truths) / rows) * Math.sqrt(rows / spread) || 0;
  }
  // Class probabilities sum to 1, so one of them adds no information.
  const independent = isRegression ? outputs : outputs - 1;
  return (evidence / outputs) * Math.sqrt(independent / rowsPerGroup) > CLEAR_SIGNAL;
}

export function predictionsBeatChance(
  { rows, outputs, values, scored }: Predictions,
  target: Target,
): boolean {
  const counted = rowsWhere(rows, (row) => scored?.[row] !== 0);
  return beatsChance(
    takeValues(values, counted, outputs),
    takeTarget(target, counted),
    rowsPerGroupOf(target),
  );
}
