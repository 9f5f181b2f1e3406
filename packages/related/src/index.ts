export { fitRelated } from "./fit.ts";
export { RelatedFiles } from "./from-files.ts";
export { columnsFromRecords } from "./from-records.ts";
export { mainQuantity, type OpenTable, type StatedTable } from "./inputs.ts";
export { atMoment, columnsToRead, momentColumn } from "./later-rows.ts";
export type { RelatedLayout } from "./layout.ts";
export type { MomentHints } from "./moment.ts";
export { aggregateOrigins } from "./origin.ts";
