import type { Product } from "../dense/product.ts";
import { loadLibrary } from "../engines/library.ts";

const [ROW_MAJOR, AS_IS, TRANSPOSED] = [101, 111, 112];

/** The matrix product on OpenBLAS, which reads and writes the heap's memory in place. */
export async function loadProduct(): Promise<Product> {
  const sgemm = (await loadLibrary("openblas")).func(
    "void cblas_sgemm(int, int, int, int, int, int, float, void *, int, void *, int, float, void *, int)",
  );
  return (left, right, result, rows, depth, columns, transposed) => {
    const [leftForm, leftStride] = transposed === "left" ? [TRANSPOSED, rows] : [AS_IS, depth];
    const [rightForm, rightStride] = transposed === "right" ? [TRANSPOSED, depth] : [AS_IS, columns];
    sgemm(
      ROW_MAJOR,
      leftForm,
      rightForm,
      rows,
      columns,
      depth,
      1,
      left.view(),
      leftStride,
      right.view(),
      rightStride,
      0,
      result.view(),
      columns,
    );
  };
}
