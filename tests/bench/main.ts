import { InputError, suggest } from "@foldfarm/core";

/** `pnpm bench NAME [flags]`. Each file's `run` takes the flags. */
const benchmarks = new Map<string, () => Promise<{ run(flags: string[]): Promise<void> }>>([
  ["arena", () => import("./arena.ts")],
  ["blend", () => import("./blend.ts")],
  ["compare", () => import("./compare.ts")],
  ["corners", () => import("./corners.ts")],
  ["coverage", () => import("./coverage.ts")],
  ["dashboard", () => import("./dashboard.ts")],
  ["endpoint", () => import("./endpoint.ts")],
  ["engines", () => import("./engines.ts")],
  ["explore", () => import("./explore.ts")],
  ["flights", () => import("./flights.ts")],
  ["gbdt", () => import("./gbdt.ts")],
  ["sweep", () => import("./sweep.ts")],
  ["score", () => import("./score.ts")],
  ["intervals", () => import("./intervals.ts")],
  ["learners", () => import("./learners.ts")],
  ["noise", () => import("./noise.ts")],
  ["phases", () => import("./phases.ts")],
  ["portfolio", () => import("./portfolio.ts")],
  ["predict", () => import("./predict.ts")],
  ["python", () => import("./python.ts")],
  ["read", () => import("./read.ts")],
  ["realmlp", () => import("./realmlp.ts")],
  ["realmlp-accuracy", () => import("./realmlp-accuracy.ts")],
  ["reasons", () => import("./reasons.ts")],
  ["related", () => import("./related.ts")],
  ["run", () => import("./run.ts")],
  ["scale", () => import("./scale.ts")],
  ["scheduler", () => import("./scheduler.ts")],
  ["text", () => import("./text.ts")],
  ["transit", () => import("./transit.ts")],
  ["whole-run", () => import("./whole-run.ts")],
  ["unseen", () => import("./unseen.ts")],
  ["wild", () => import("./wild.ts")],
]);

const [name = "", ...flags] = process.argv.slice(2);
try {
  const load = benchmarks.get(name);
  if (!load) {
    throw new InputError(
      `There is no benchmark ${JSON.stringify(name)}. ${suggest(name, [...benchmarks.keys()])}`,
    );
  }
  await (await load()).run(flags);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
