import {
  allRows,
  dot,
  InputError,
  mean,
  type Predictions,
  type RowIndices,
  type Target,
} from "@foldfarm/core";
import { outputNames } from "@foldfarm/formats";

/** Predictions beside the truth, on the same rows, with a 0/1 column for each class. */
interface Pairs {
  readonly rows: number;
  readonly outputs: number;
  readonly predicted: (row: number, output: number) => number;
  readonly actual: (row: number, output: number) => number;
}

/** In standard errors. */
const CLEAR = 3;
const GLARING = 8;
const MOST_OUTPUTS_CROSSED = 200;
const MOST_ROWS_CROSSED = 2e7;

/** Squared error, as a share of a constant prediction's, from which in-sample predictions are suspected. */
const SUSPECT_ERROR = 0.2;
const IMPOSSIBLE_ERROR = 0.001;
/** As a share of a quick booster's error. Tuning and blending gain far less than this. */
const TOO_FAR_AHEAD = 1 / 3;
const USELESS_YARDSTICK = 0.95;
/** The yardstick must make about this many mistakes, or beating it shows nothing. */
const FEWEST_MISTAKES = 5;

const VOUCH = 'If you are sure of it, give it "vouch: true", or --vouch.';

function pairsOf({ values, outputs }: Predictions, { task, values: truth }: Target, rows: RowIndices): Pairs {
  return {
    rows: rows.length,
    outputs,
    predicted: (row, output) => values[rows[row] * outputs + output],
    actual: (row, output) =>
      task.kind === "regression" ? truth[rows[row] * outputs + output] : +(truth[rows[row]] === output),
  };
}

function centred(rows: number, valueAt: (row: number) => number): Float64Array {
  const values = new Float64Array(rows).map((_, row) => valueAt(row));
  const centre = mean(values);
  return values.map((value) => value - centre);
}

/** How many standard errors the correlation of one output's truth with one column lies from zero. */
function associations(pairs: Pairs): (output: number, column: number) => number {
  const { rows, outputs } = pairs;
  const unit = (read: Pairs["actual"]) =>
    Array.from({ length: outputs }, (_, output) => {
      const values = centred(rows, (row) => read(row, output));
      const length = Math.sqrt(dot(values, values)) || 1;
      return values.map((value) => value / length);
    });
  const [actual, predicted] = [unit(pairs.actual), unit(pairs.predicted)];
  return (output, column) => dot(actual[output], predicted[column]) * Math.sqrt(rows);
}

/** Refuses columns that are evidently in another order, and predictions that score like chance. */
export function checkAssociation(
  origin: string,
  predictions: Predictions,
  target: Target,
  scored: RowIndices,
): void {
  const names = outputNames(target.task);
  const stride = Math.ceil((scored.length * names.length) / MOST_ROWS_CROSSED);
  const between = associations(
    pairsOf(
      predictions,
      target,
      scored.filter((_, at) => at % stride === 0),
    ),
  );
  const own = names.map((_, output) => between(output, output));
  for (const [output, name] of names.slice(0, MOST_OUTPUTS_CROSSED).entries()) {
    // No honest model gives a class less probability on that class's own rows.
    const rival =
      own[output] < CLEAR
        ? own.findIndex(
            (other, column) =>
              other < CLEAR && between(output, column) > (own[output] < -CLEAR ? CLEAR : GLARING),
          )
        : -1;
    if (rival < 0) continue;
    throw new InputError(
      `The columns of ${origin} are evidently in another order: the one taken for ${JSON.stringify(names[rival])} predicts ` +
        `${JSON.stringify(name)}. Name each column after its class or target, or put them in the order ${names.slice(0, 20).join(", ")}.`,
    );
  }
  if (own.some((evidence) => evidence > CLEAR)) return;
  throw new InputError(
    `${origin} scores like chance, as predictions do whose rows are shuffled. Save it in the training file's order, or with the id column. ${VOUCH}`,
  );
}

/** Squared error over a constant prediction's, and that constant's total. */
function relativeError(pairs: Pairs): { share: number; constant: number } {
  let [error, constant] = [0, 0];
  for (let output = 0; output < pairs.outputs; output++) {
    const actual = centred(pairs.rows, (row) => pairs.actual(row, output));
    constant += dot(actual, actual);
    for (let row = 0; row < pairs.rows; row++)
      error += (pairs.predicted(row, output) - pairs.actual(row, output)) ** 2;
  }
  return { share: error / constant, constant };
}

export interface Yardstick {
  readonly predictions: Predictions;
  readonly target: Target;
}

/** Refuses predictions that are both nearly perfect and far ahead of what the features are seen to allow. */
export async function checkOutOfFold(
  origin: string,
  predictions: Predictions,
  target: Target,
  scored: RowIndices,
  yardstick: () => Promise<Yardstick>,
): Promise<void> {
  const { share } = relativeError(pairsOf(predictions, target, scored));
  if (!(share < SUSPECT_ERROR)) return;
  const quick = await yardstick();
  const rival = relativeError(pairsOf(quick.predictions, quick.target, allRows(quick.predictions.rows)));
  const hasErred =
    target.task.kind === "regression" ? rival.share > 0.02 : rival.share * rival.constant > FEWEST_MISTAKES;
  const bar = rival.share > USELESS_YARDSTICK ? IMPOSSIBLE_ERROR : hasErred ? TOO_FAR_AHEAD * rival.share : 0;
  if (!(share < bar)) return;
  const percent = (value: number) => `${(100 * value).toPrecision(2)}%`;
  throw new InputError(
    `${origin} is too good to be out of fold: its squared error is ${percent(share)} of a constant prediction's, where a quick ` +
      `booster on the same features has ${percent(rival.share)}. Predict each row with a model that never trained on it. ${VOUCH}`,
  );
}
