import { allRows } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS } from "../dense/chunks.ts";
import { roundUp } from "../dense/product.ts";
import type { Covariance } from "./covariance.ts";
import type { Grid, Places } from "./places.ts";
import { type Points, Space, strideFor } from "./space.ts";
import { type Observations, System } from "./system.ts";

/** A covariance with its training rows. */
export interface Process {
  readonly grid: Grid;
  readonly covariance: Covariance;
  readonly places: Places;
}

/** Either the equations of all training rows, already solved, or what is needed to solve those of a row's neighbours. */
export type Evidence =
  { readonly solutions: Float32Array } | { readonly known: Observations; readonly neighbours: number };

function open({ grid, covariance, places }: Process): { space: Space; points: Points } {
  const space = new Space(new Heap(), grid, covariance, places.rows);
  const points = space.allocate(places.rows);
  space.place(places, points);
  return { space, points };
}

/**
 * Solves the equations of all training rows. `leftOut` holds the means for the last `checked` of them, rounded
 * up to a tile, each as if that one row were unknown.
 */
export function solveExactly(
  process: Process,
  known: Observations,
  checked: number,
): { solutions: Float32Array; leftOut: Float64Array } {
  const { rows } = process.places;
  const { space, points } = open(process);
  const system = new System(space, rows, known);
  system.solve(points, allRows(rows));
  const { size, stride } = system;
  const first = size - roundUp(Math.min(checked, rows), 4);
  const upper = space.heap.allocate(Float32Array, (size - first) * stride);
  system.invertFactor(upper, first);
  const [inverse, solutions] = [upper.view(), system.solutions.view().slice()];
  const leftOut: number[] = [];
  for (let row = first; row < rows; row++) {
    const start = (row - first) * stride;
    const precision = inverse.subarray(start, start + stride).reduce((sum, value) => sum + value * value, 0);
    known.outputs.forEach((output, at) =>
      leftOut.push(output[row] - solutions[at * stride + row] / precision),
    );
  }
  return { solutions, leftOut: Float64Array.from(leftOut) };
}

/**
 * Gives the row-major means for up to `CHUNK_ROWS` rows. Where neighbours are used, `own` may give the rows' numbers
 * among the training rows, and each is then left out of its own neighbours.
 */
export type Means = (places: Places, own?: ArrayLike<number>) => number[];

export function openPosterior(process: Process, evidence: Evidence): Means {
  const { rows } = process.places;
  const { space, points } = open(process);
  const queries = space.allocate(CHUNK_ROWS);
  const covariances = space.heap.allocate(Float32Array, strideFor(rows));
  const meansOf = (row: number, others: Points, count: number, solutions: Float32Array): number[] => {
    const values = covariances.view().fill(process.covariance.level, 0, count);
    space.addTerms(queries, row, others, count, covariances.address);
    const means: number[] = [];
    for (let first = 0; first < solutions.length; first += others.stride) {
      let sum = 0;
      for (let at = 0; at < count; at++) sum += values[at] * solutions[first + at];
      means.push(sum);
    }
    return means;
  };
  const forEach =
    (compute: (row: number, own?: number) => number[]): Means =>
    (places, own) => {
      space.place(places, queries);
      return Array.from(allRows(places.rows)).flatMap((row) => compute(row, own?.[row]));
    };
  if ("solutions" in evidence) return forEach((row) => meansOf(row, points, rows, evidence.solutions));

  const { known, neighbours } = evidence;
  const [system, near] = [new System(space, neighbours, known), space.allocate(neighbours)];
  const find = space.finder(points, rows, neighbours + 1);
  return forEach((row, own) => {
    const found = find(queries, row)
      .filter((other) => other !== own)
      .subarray(0, neighbours);
    space.take(points, found, near);
    system.solve(near, found);
    return meansOf(row, near, neighbours, system.solutions.view());
  });
}
