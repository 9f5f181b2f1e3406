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
