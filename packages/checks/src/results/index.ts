export * from "./one-sided-metric.ts";
export * from "./result-findings.ts";
