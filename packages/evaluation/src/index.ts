export { evaluateFile, type EvaluateOptions } from "./evaluate.ts";
