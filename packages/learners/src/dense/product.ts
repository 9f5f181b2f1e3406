import type { Block, DenseKernels, Heap } from "@foldfarm/kernels";

export type Floats = Block<Float32Array>;

/**
 * Computes `result` (rows × columns) = `left` (rows × depth) × `right` (depth × columns). All are row-major,
 * and `transposed` names a matrix that is stored as its transpose. Every stored row's length must be a
 * multiple of 8.
 */
export type Product = (
  left: Floats,
  right: Floats,
  result: Floats,
  rows: number,
  depth: number,
  columns: number,
  transposed?: "left" | "right",
) => void;

export function roundUp(count: number, multiple = 8): number {
  return Math.ceil(count / multiple) * multiple;
}

/**
 * A `Product` that runs on our kernels. `right` may have up to `size` floats, and a depth of up to `depth`.
 */
export function createProduct(heap: Heap, size: number, depth: number): Product {
  const kernels = heap.link<DenseKernels>("dense");
  const packed = heap.allocate(Float32Array, size).address;
  const strip = heap.allocate(Float32Array, 4 * depth).address;
  return (left, right, result, rows, depth, columns, transposed) => {
    kernels[transposed === "right" ? "packTransposed" : "packPanels"](right.address, depth, columns, packed);
    kernels.multiply(
      left.address,
      packed,
      result.address,
      rows,
      depth,
      columns,
      transposed === "left" ? strip : 0,
    );
  };
}

/** With a shorter side than this, rounding the operands costs more than it saves. */
const LEAST_ROUNDED_SIDE = 24;

/**
 * A `Product` for training networks, which is nearly twice as fast as `createProduct`'s and gives the same bytes on
 * every CPU. It rounds each row of `left` and each column of `right` to 16-bit integers. A result's error is about
 * 1e-5 of the product of that row's and that column's lengths, which is too much for factorising a matrix.
 * Each operand may have up to `size` floats, and no side may be longer than `side`.
 */
export function createRoundedProduct(heap: Heap, size: number, side: number): Product {
  const kernels = heap.link<DenseKernels>("dense");
  const exact = createProduct(heap, size, side);
  // Padding adds at most 7 lines, or 7 steps of depth.
  const [packedLeft, packedRight] = [0, 1].map(() => heap.allocate(Int16Array, size + 8 * side).address);
  const [rowUnits, columnUnits] = [0, 1].map(() => heap.allocate(Float32Array, 2 * roundUp(side)).address);
  return (left, right, result, rows, depth, columns, transposed) => {
    if (Math.min(rows, depth, columns) < LEAST_ROUNDED_SIDE)
      return exact(left, right, result, rows, depth, columns, transposed);
    kernels[transposed === "left" ? "roundColumns" : "roundRows"](
      left.address,
      rows,
      depth,
      packedLeft,
      rowUnits,
    );
    kernels[transposed === "right" ? "roundRows" : "roundColumns"](
      right.address,
      columns,
      depth,
      packedRight,
      columnUnits,
    );
    kernels.multiplyRounded(
      packedLeft,
      rowUnits,
      packedRight,
      columnUnits,
      result.address,
      rows,
      depth,
      columns,
    );
  };
}

/** Packs a `depth × columns` matrix once, for many calls of the `multiply` kernel. */
export function packInPlace(
  kernels: DenseKernels,
  matrix: Floats,
  depth: number,
  columns: number,
  scratch: Floats,
): void {
  scratch.view().set(matrix.view());
  kernels.packPanels(scratch.address, depth, columns, matrix.address);
}
