import type { Block, DenseKernels, Heap } from "@foldfarm/kernels";

export type Floats = Block<Float32Array>;

/**
 * `result` (rows × columns) = `left` (rows × depth) × `right` (depth × columns), all row-major; a `transposed`
 * factor is stored the other way round. The length of every stored row is a multiple of 8.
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

/** The product on our kernels, for right factors of up to `size` floats and depths of up to `depth`. */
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
