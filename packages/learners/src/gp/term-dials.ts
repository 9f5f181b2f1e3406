import { coordinatesOf, mixColumns, type Term } from "./covariance.ts";
import { Dial } from "./dial.ts";
import { type GpParams, MOST_MIXED } from "./params.ts";
import { type Grid, type Places, RANGES, STEPS } from "./places.ts";

/** The prior's deviation for the logarithms about which little is known beforehand. */
export const VAGUE = 2;

/** A loss's slopes by the values of one term. */
export interface TermSlopes {
  readonly byLogVariance: number;
  readonly bySmoothness: number;
  /** Column-major, by the rows' coordinates after mixing. */
  readonly byCoordinates: Float32Array;
  readonly byPenalties: Float64Array;
}

/** The learnt parameters of one term. All but the mixing are logarithms or logits, so that any value is valid. */
export class TermDials {
  readonly all: readonly Dial[];
  private readonly variance: Dial;
  private readonly smoothness = new Dial(1, 0, VAGUE);
  private readonly scale: Dial;
  /** For each axis, and then for each category. */
  private readonly relevance: Dial;
  private readonly warping: Dial;
  private readonly mixing: Dial;

  constructor(
    private readonly grid: Grid,
    private readonly isRound: boolean,
    params: GpParams,
  ) {
    const axes = grid.axes.length;
    const columns = Math.max(axes + grid.categories.length, 1);
    const isMixed = isRound && params.mixing > 0 && axes > 1 && axes <= MOST_MIXED;
    this.variance = new Dial(1, Math.log(0.7 / params.covariances.length), VAGUE);
    // At first, two random rows are about 1 apart.
    this.scale = new Dial(1, Math.log(isRound ? 0.7 / Math.sqrt(columns) : 0.7 / columns), VAGUE);
    this.relevance = new Dial(columns, 0, params.relevance);
    this.warping = new Dial(axes * RANGES, 0, params.warping);
    this.mixing = new Dial(isMixed ? axes * axes : 0, 0, params.mixing);
    this.all = [this.variance, this.smoothness, this.scale, this.relevance, this.warping, this.mixing];
  }

  term(): Term {
    const { isRound, grid } = this;
    const scaleOf = (column: number): number =>
      Math.exp(this.scale.values[0] + this.relevance.values[column]);
    const edges = new Float32Array(grid.axes.length * (RANGES + 1));
    grid.axes.forEach(({ lengths }, axis) => {
      const own = edges.subarray(axis * (RANGES + 1), (axis + 1) * (RANGES + 1));
      lengths.forEach((length, range) =>
        own.fill(
          own[range] + length * scaleOf(axis) * Math.exp(this.warping.values[axis * RANGES + range]),
          range + 1,
        ),
      );
    });
    return {
      isRound,
      variance: Math.exp(this.variance.values[0]),
      smoothness: isRound ? 1 / (1 + Math.exp(-this.smoothness.values[0])) : 0,
      edges,
      ...(this.mixing.values.length > 0 && { mixing: Float32Array.from(this.mixing.values) }),
      penalties: Float32Array.from(grid.categories, (_, at) => {
        const scale = scaleOf(grid.axes.length + at);
        return isRound ? 2 * scale * scale : scale;
      }),
    };
  }

  /** Carries the slopes by the term's values back to the dials. */
  addSlopes(term: Term, places: Places, slopes: TermSlopes): void {
    const { rows, numbers } = places;
    const axes = this.grid.axes.length;
    const addRelevance = (column: number, slope: number): void => {
      this.relevance.slopes[column] += slope;
      this.scale.slopes[0] += slope;
    };
    this.variance.slopes[0] += slopes.byLogVariance;
    this.smoothness.slopes[0] += slopes.bySmoothness * term.smoothness * (1 - term.smoothness);
    term.penalties.forEach((penalty, at) =>
      addRelevance(axes + at, slopes.byPenalties[at] * penalty * (term.isRound ? 2 : 1)),
    );
    if (term.mixing) this.addMixingSlopes(coordinatesOf(term, places), slopes.byCoordinates, rows);

    const unmixed = mixColumns(slopes.byCoordinates, rows, term.mixing, true);
    for (let axis = 0; axis < axes; axis++) {
      // Stretching a range moves the rows beyond it by its whole length, and those within it by a share.
      const [whole, shares] = [new Float64Array(RANGES + 1), new Float64Array(RANGES + 1)];
      for (let at = axis * rows; at < (axis + 1) * rows; at++) {
        const range = (numbers[at] / STEPS) | 0;
        whole[range] += unmixed[at];
        shares[range] += unmixed[at] * (numbers[at] / STEPS - range);
      }
      let beyond = 0;
      for (let range = RANGES - 1, edge = axis * (RANGES + 1) + range; range >= 0; range--, edge--) {
        beyond += whole[range + 1];
        const slope = (beyond + shares[range]) * (term.edges[edge + 1] - term.edges[edge]);
        this.warping.slopes[axis * RANGES + range] += slope;
        addRelevance(axis, slope);
      }
    }
  }

  private addMixingSlopes(coordinates: Float32Array, slopes: Float32Array, rows: number): void {
    let at = 0;
    for (let from = 0; from < coordinates.length; from += rows) {
      for (let to = 0; to < coordinates.length; to += rows) {
        let sum = 0;
        for (let row = 0; row < rows; row++) sum += coordinates[from + row] * slopes[to + row];
        this.mixing.slopes[at++] += sum;
      }
    }
  }
}
