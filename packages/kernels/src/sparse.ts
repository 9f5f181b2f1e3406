/** How many vectors a sparse product takes at once. */
export const SPARSE_LANES = 8;

type Product = (
  starts: number,
  columns: number,
  values: number,
  rows: number,
  input: number,
  output: number,
) => void;

/** The exports of `assembly/sparse`. Every argument but `rows` is an address. */
export interface SparseKernels {
  readonly addProduct: Product;
  readonly addTransposedProduct: Product;
}
