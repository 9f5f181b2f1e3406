/**
 * Estimates Shapley values against a background of rows, from about a thousand quick predictions for each row. A walk
 * to the row from every background row would take a hundred times as many. Three things make a few walks enough:
 *
 * - Each walk is predicted by one slice of the blend, and the walks are spread evenly over the slices.
 * - The walks start from references that were chosen to resemble the whole background.
 * - What the references still get wrong about each column's average effect is the same for every row. It is measured
 *   once, by walking to the background rows themselves, whose true mean contribution is zero, and is then subtracted.
 *   That makes the result exact for a model in which no columns interact.
 */
import { allRows, createRng, mean, outputOf, type Predictions } from "@foldfarm/core";
import type { BlendPredictor } from "../blend-predictor.ts";
import { predictMixed, UserColumns } from "../explain/mixed-rows.ts";
import { type BlendRows, countOf, joinRows, pickRows } from "../explain/source-rows.ts";
import { chooseReferences } from "./references.ts";
import { takeWalks, type Walk } from "./walks.ts";

/** The time that one row's walks are forecast to take, if every column differs. */
const SECONDS_A_ROW = 0.006;
/** A slow or very wide blend takes longer than that, because fewer references would mislead. */
const REFERENCES = { least: 5, most: 240 };
/** The references' error is measured with at least this many walks. */
const LEAST_CORRECTING_WALKS = 480;

type Route = Pick<Walk, "order" | "slice" | "weight">;

/** Every slice gets the same number of references. */
function referenceCount({ slices, sliceSeconds }: BlendPredictor, columns: number): number {
  const affordable = Math.min(SECONDS_A_ROW / (2 * columns * sliceSeconds), REFERENCES.most);
  return slices * Math.max(Math.floor(affordable / slices), Math.ceil(REFERENCES.least / slices));
}

export class Contributions {
  private constructor(
    private readonly predictor: BlendPredictor,
    private readonly userColumns: UserColumns,
    private readonly references: BlendRows,
    /** One for each reference. */
    private readonly routes: readonly Route[],
    private readonly correction: Float64Array,
    /** The background's mean prediction, for each output. */
    readonly base: readonly number[],
  ) {}

  static async prepare(predictor: BlendPredictor, background: BlendRows): Promise<Contributions> {
    const userColumns = new UserColumns(predictor.layouts);
    const { names } = userColumns;
    const { slices } = predictor;
    const rows = countOf(background);
    const usual = await predictMixed(
      predictor,
      userColumns,
      background,
      names.map(() => allRows(rows)),
    );
    const base = Array.from({ length: usual.outputs }, (_, output) =>
      mean(outputOf(usual.values, usual.outputs, output)),
    );

    const count = referenceCount(predictor, names.length);
    const chosen = chooseReferences(userColumns.sourcesIn(background), usual, count);
    const rng = createRng(0);
    // Each background row is walked to equally often. A reference weighs as much as its share of those walks.
    const correcting = rows * Math.ceil(Math.max(LEAST_CORRECTING_WALKS, count) / rows);
    const routes = Array.from(chosen, (_, at) => ({
      order: rng.shuffle([...names.keys()]),
      slice: at % slices,
      weight: Math.ceil((correcting - at) / count) / correcting,
    }));
    const correction = new Float64Array(names.length * usual.outputs);
    const walks = Array.from(rng.shuffle(allRows(correcting)), (turn, at) => ({
      ...routes[at % count],
      from: chosen[at % count],
      to: turn % rows,
      weight: -1 / correcting,
      into: correction,
    }));
    await takeWalks(predictor, userColumns, background, walks);
    return new Contributions(predictor, userColumns, pickRows(background, chosen), routes, correction, base);
  }

  get names(): readonly string[] {
    return this.userColumns.names;
  }

  /** For each row, each column's contribution to each output. With `base`, they add up to the row's `predictions`. */
  async of(rows: BlendRows, predictions: Predictions["values"]): Promise<Float64Array[]> {
    const { routes, base } = this;
    const found = Array.from({ length: countOf(rows) }, () => this.correction.slice());
    const walks = found.flatMap((into, row) =>
      routes.map((route, from) => ({ ...route, from, to: routes.length + row, into })),
    );
    await takeWalks(this.predictor, this.userColumns, joinRows(this.references, rows), walks);
    found.forEach((contributions, row) =>
      base.forEach((own, output) =>
        scaleToTotal(contributions, base.length, output, predictions[row * base.length + output] - own),
      ),
    );
    return found;
  }
}

/** The slices' mean is not quite the whole blend. The small difference is shared out by the contributions' sizes. */
function scaleToTotal(contributions: Float64Array, outputs: number, output: number, total: number): void {
  let [missing, size] = [total, 0];
  for (let at = output; at < contributions.length; at += outputs) {
    missing -= contributions[at];
    size += Math.abs(contributions[at]);
  }
  if (size === 0) return;
  for (let at = output; at < contributions.length; at += outputs)
    contributions[at] += (missing * Math.abs(contributions[at])) / size;
}
