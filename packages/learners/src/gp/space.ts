import type { Block, DenseKernels, GpKernels, Heap } from "@foldfarm/kernels";
import { roundUp } from "../dense/product.ts";
import { coordinatesOf, type Covariance, mixColumns } from "./covariance.ts";
import { type Grid, type Places, takeColumns } from "./places.ts";

/** The kernels measure distances to this many points at a time. */
const TILE = 16;

/** The values from one column, or matrix row, to the next. An odd number of cache lines keeps them from colliding. */
export function strideFor(count: number): number {
  return (roundUp(count, TILE) / TILE) % 2 === 1 ? roundUp(count, TILE) : roundUp(count, TILE) + TILE;
}

/** Rows in a heap. For each term, there is a column of floats for each axis, and then one of codes for each category. */
export interface Points {
  readonly stride: number;
  readonly block: Block<Int32Array>;
}

/** Computes covariances between rows, in a heap. */
export class Space {
  readonly kernels: GpKernels;
  readonly axes: number;
  readonly categories: number;
  private readonly dense: DenseKernels;
  private readonly penalties: Block<Float32Array>;
  private readonly distances: number;
  private readonly remoteness: Block<Float32Array>;

  /** No set of points may have more than `mostRows`. */
  constructor(
    readonly heap: Heap,
    grid: Grid,
    public covariance: Covariance,
    mostRows: number,
  ) {
    this.kernels = heap.link<GpKernels>("gp");
    this.dense = heap.link<DenseKernels>("dense");
    this.axes = grid.axes.length;
    this.categories = grid.categories.length;
    this.penalties = heap.allocate(Float32Array, covariance.terms.length * this.categories);
    this.distances = heap.allocate(Float32Array, strideFor(mostRows)).address;
    this.remoteness = heap.allocate(Float32Array, strideFor(mostRows));
    this.use(covariance);
  }

  /** Points that were placed before this call must be placed again. */
  use(covariance: Covariance): void {
    this.covariance = covariance;
    covariance.terms.forEach(({ penalties }, term) =>
      this.penalties.view().set(penalties, term * this.categories),
    );
  }

  allocate(rows: number): Points {
    const stride = strideFor(rows);
    const columns = this.covariance.terms.length * (this.axes + this.categories);
    return { stride, block: this.heap.allocate(Int32Array, columns * stride) };
  }

  /** The address of a row's first value for a term. */
  addressOf({ block, stride }: Points, term: number, row = 0): number {
    return block.address + 4 * (term * (this.axes + this.categories) * stride + row);
  }

  place(places: Places, { block, stride }: Points): void {
    const { rows } = places;
    const words = block.view();
    let to = 0;
    for (const term of this.covariance.terms) {
      const coordinates = mixColumns(coordinatesOf(term, places), rows, term.mixing);
      for (const values of [new Int32Array(coordinates.buffer), places.codes])
        for (let from = 0; from < values.length; from += rows, to += stride)
          words.set(values.subarray(from, from + rows), to);
    }
  }

  take(from: Points, rows: ArrayLike<number>, into: Points): void {
    takeColumns(from.block.view(), from.stride, rows, into.block.view(), into.stride);
  }

  /** Writes one term's distances from a row to the first `count` of `others`. Returns their address. */
  measure(term: number, points: Points, row: number, others: Points, count: number): number {
    this.kernels.distancesTo(
      this.covariance.terms[term].isRound,
      this.addressOf(points, term, row),
      4 * points.stride,
      this.addressOf(others, term),
      4 * others.stride,
      this.axes,
      this.categories,
      this.penalties.address + 4 * term * this.categories,
      count,
      this.distances,
    );
    return this.distances;
  }

  /** Adds `factor` times the terms' covariances between a row and the first `count` of `others` at the address `to`. */
  addTerms(points: Points, row: number, others: Points, count: number, to: number, factor = 1): void {
    const { terms } = this.covariance;
    for (let term = 0; term < terms.length; term++) {
      const { isRound, variance, smoothness } = terms[term];
      const distances = this.measure(term, points, row, others, count);
      this.kernels.addCovariances(isRound, distances, count, factor * variance, smoothness, to);
    }
  }

  /** Returns a function that finds the `kept` of the first `count` of `others` that vary most closely with a row. */
  finder(others: Points, count: number, kept: number): (points: Points, row: number) => Int32Array {
    const [least, found] = [this.heap.allocate(Float32Array, kept), this.heap.allocate(Int32Array, kept)];
    return (points, row) => {
      let { address } = this.remoteness;
      if (this.covariance.terms.length === 1) address = this.measure(0, points, row, others, count);
      else {
        this.remoteness.view().fill(0);
        this.addTerms(points, row, others, count, address, -1);
      }
      least.view().fill(Infinity);
      this.dense.keepNearest(address, count, 0, least.address, found.address, kept);
      return found.view();
    };
  }
}
