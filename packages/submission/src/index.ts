export { findOutputGroups } from "./output-names.ts";
export { findSigmaNames } from "./sigma-names.ts";
export { labelsOf, predictionColumns, reviewColumns, submissionColumns } from "./columns.ts";
export { defaultForm, sampleForm, withSampleId } from "./form.ts";
export { guardedTextFindings, withSampleSpelling } from "./spelling.ts";
