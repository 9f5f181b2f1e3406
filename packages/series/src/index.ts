export { describeSeries } from "./describe.ts";
export * from "./fit-series.ts";
export { recogniseSeries, type SeriesHints } from "./recognise/recognise.ts";
export type { SeriesShape } from "./shape.ts";
