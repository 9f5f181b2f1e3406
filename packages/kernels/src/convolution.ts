/** How many filters `poolWindows` slides at once. */
export const CONVOLUTION_FILTERS = 32;

/** The exports of `assembly/convolution`. */
export interface ConvolutionKernels {
  poolWindows(
    words: number,
    windows: number,
    stride: number,
    depth: number,
    filters: number,
    best: number,
    places: number,
  ): void;
}
