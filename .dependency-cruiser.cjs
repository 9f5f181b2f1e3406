/** Top to bottom: a place may import only the places below it. */
const layers = [
  "packages/foldfarm",
  "services/dashboard",
  "services/endpoint",
  "services/scheduler",
  "services/aggregator",
  "services/worker",
  "packages/queue",
  "packages/store",
  "packages/report",
  "packages/charts",
  "packages/plan",
  "packages/jobs",
  "packages/comparison",
  "packages/evaluation",
  "packages/profile",
  "packages/serving",
  "packages/imports",
  "packages/submission",
  "packages/validation",
  "packages/fitting",
  "packages/ingest",
  "packages/related",
  "packages/checks",
  "packages/formats",
  "packages/synth",
  "packages/ensemble",
  "packages/sources",
  "packages/transit",
  "packages/learners",
  "packages/features",
  "packages/series",
  "packages/text",
  "packages/data",
  "packages/kernels",
  "packages/core",
];
const tests = "\\.(test|suite)\\.ts$";

module.exports = {
  forbidden: [
    ...layers.slice(1).map((layer, above) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: `^${layer}/` },
      to: { path: `^(${layers.slice(0, above + 1).join("|")})/` },
    })),
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    {
      name: "pure-packages-do-no-io",
      severity: "error",
      from: { path: "^packages/(core|ensemble|plan|series)/src/", pathNot: tests },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    doNotFollow: "node_modules",
    // Without this, imports of types alone would escape every rule.
    tsPreCompilationDeps: true,
    exclude: "^(packages|services)/[^/]+/dist/",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
