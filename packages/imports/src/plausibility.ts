import {
  allRows,
  dot,
  InputError,
  mean,
  outputNames,
  perfectOutput,
  type Predictions,
  type RowIndices,
  type Target,
} from "@foldfarm/core";

/** One output's predictions beside its truth, which for a class is 0 or 1. */
interface Pair {
  readonly predicted: Float64Array;
  readonly actual: Float64Array;
}

/** How many standard errors from zero make a correlation clear, and how many make it unmistakable. */
const CLEAR = 3;
const GLARING = 8;
const MOST_OUTPUTS_CROSSED = 200;
const MOST_ROWS_CROSSED = 2e7;

/** Below this share of a constant prediction's squared error, predictions are checked for being in-sample. */
const SUSPECT_ERROR = 0.2;
const IMPOSSIBLE_ERROR = 0.001;
/** An error below this share of a quick booster's is refused. Tuning and blending gain far less. */
const TOO_FAR_AHEAD = 1 / 3;
const USELESS_BASELINE = 0.95;
/** The baseline must make about this many mistakes, or beating it shows nothing. */
const FEWEST_MISTAKES = 5;

/** Test predictions may differ from OOF ones by `shift` deviations and by a factor `stretch`. Real drift is smaller. */
const TEST_LEEWAY = { shift: 1.5, stretch: 10, fewestRows: 100 };

const VOUCH = 'If you are sure of it, give it "vouch: true", or --vouch.';

function columnOf(values: Float64Array, outputs: number, rows: RowIndices, output: number): Float64Array {
  const column = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) column[at] = values[rows[at] * outputs + output];
  return column;
}

function pairOf({ values, outputs }: Predictions, target: Target, rows: RowIndices, output: number): Pair {
  const predicted = columnOf(values, outputs, rows, output);
  const truthOf = perfectOutput(target, output);
  const actual = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) actual[at] = truthOf(rows[at]);
  return { predicted, actual };
}

/** Centres the values in place, and gives their sum of squares. */
function centre(values: Float64Array): number {
  const middle = mean(values);
  for (let at = 0; at < values.length; at++) values[at] -= middle;
  return dot(values, values);
}

/** How many standard errors the correlation of one output's truth with one column lies from zero. */
function associations(pairs: readonly Pair[]): (output: number, column: number) => number {
  const squares = pairs.map(({ actual, predicted }) => [centre(actual) || 1, centre(predicted) || 1]);
  return (output, column) => {
    const { actual } = pairs[output];
    const scale = Math.sqrt(actual.length / squares[output][0] / squares[column][1]);
    return scale * dot(actual, pairs[column].predicted);
  };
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
  const rows = stride > 1 ? scored.filter((_, at) => at % stride === 0) : scored;
  const between = associations(names.map((_, output) => pairOf(predictions, target, rows, output)));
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
    `${origin} scores like chance, which suggests that its rows are shuffled. Save it in the training file's order, or with the id column. ${VOUCH}`,
  );
}

function momentsOf(
  { values, outputs }: Predictions,
  rows: RowIndices,
  output: number,
): { middle: number; deviation: number } {
  const column = columnOf(values, outputs, rows, output);
  return { middle: mean(column), deviation: Math.sqrt(centre(column) / rows.length) };
}

/** Refuses test predictions in other units than their OOF predictions, or with their columns in another order. */
export function checkTestSide(
  origin: string,
  oof: Predictions,
  scored: RowIndices,
  test: Predictions,
  { task }: Target,
): void {
  const { shift, stretch, fewestRows } = TEST_LEEWAY;
  if (test.rows < fewestRows) return;
  for (const [output, name] of outputNames(task).entries()) {
    const [ours, theirs] = [momentsOf(oof, scored, output), momentsOf(test, allRows(test.rows), output)];
    // A rare class may have no likely row at all in a test file.
    const isStretched =
      task.kind === "regression" && Math.abs(Math.log(theirs.deviation / ours.deviation)) > Math.log(stretch);
    const gap = Math.abs(theirs.middle - ours.middle);
    if (!isStretched && !(gap > shift * Math.max(ours.deviation, theirs.deviation))) continue;
    const [here, there] = [ours, theirs].map(
      ({ middle, deviation }) => `${middle.toPrecision(3)} ± ${deviation.toPrecision(2)}`,
    );
    throw new InputError(
      `${origin} predicts ${here} for ${JSON.stringify(name)}, but its test predictions are ${there}. Save both in the same units and order. ${VOUCH}`,
    );
  }
}

/** `constant` is the squared error of predicting the mean, and `share` is the predictions' error divided by it. */
function relativeError(
  predictions: Predictions,
  target: Target,
  rows: RowIndices,
): { share: number; constant: number } {
  let error = 0;
  let constant = 0;
  for (let output = 0; output < predictions.outputs; output++) {
    const { predicted, actual } = pairOf(predictions, target, rows, output);
    for (let at = 0; at < actual.length; at++) error += (predicted[at] - actual[at]) ** 2;
    constant += centre(actual);
  }
  return { share: error / constant, constant };
}

export interface Baseline {
  readonly predictions: Predictions;
  readonly target: Target;
}

/** Refuses predictions that are both nearly perfect and far better than a quick booster's on the same features. */
export async function checkOutOfFold(
  origin: string,
  predictions: Predictions,
  target: Target,
  scored: RowIndices,
  baseline: () => Promise<Baseline>,
): Promise<void> {
  const { share } = relativeError(predictions, target, scored);
  if (!(share < SUSPECT_ERROR)) return;
  const quick = await baseline();
  const rival = relativeError(quick.predictions, quick.target, allRows(quick.predictions.rows));
  const hasErred =
    target.task.kind === "regression" ? rival.share > 0.02 : rival.share * rival.constant > FEWEST_MISTAKES;
  const bar = rival.share > USELESS_BASELINE ? IMPOSSIBLE_ERROR : hasErred ? TOO_FAR_AHEAD * rival.share : 0;
  if (!(share < bar)) return;
  const percent = (value: number) => `${(100 * value).toPrecision(2)}%`;
  throw new InputError(
    `${origin} is too good to be out of fold: its squared error is ${percent(share)} of a constant prediction's, where a quick ` +
      `booster on the same features has ${percent(rival.share)}. Predict each row with a model that never trained on it. ${VOUCH}`,
  );
}
