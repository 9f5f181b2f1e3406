import type { Task } from "@foldfarm/core";

/** The accepted names of the sigma columns. We write the first: `sigma_1` for `y_1`, or `sigma_price` for `price`. */
function spellings(targets: readonly string[]): string[][] {
  const stem = /^(.+_)\d+$/.exec(targets[0])?.[1] ?? "";
  const steps = targets.map((name) => (name.startsWith(stem) ? name.slice(stem.length) : ""));
  const isSequence = stem !== "" && stem !== "sigma_" && steps.every((step) => /^\d+$/.test(step));
  return [
    ...(isSequence ? [steps.map((step) => `sigma_${step}`)] : []),
    targets.map((name) => `sigma_${name}`),
    targets.map((name) => `${name}_sigma`),
    ...(targets.length === 1 && targets[0] !== "sigma" ? [["sigma"]] : []),
  ];
}

export function sigmaNames(targets: readonly string[]): string[] {
  return spellings(targets)[0];
}

/** Those of `names` that hold sigmas, in the order of the targets. Empty unless every target has one. */
export function findSigmaNames(names: readonly string[], task: Task): string[] {
  if (task.kind !== "regression") return [];
  const present = new Set(names);
  return spellings(task.outputs).find((spelt) => spelt.every((name) => present.has(name))) ?? [];
}
