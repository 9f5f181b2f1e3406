import { comparedFiles, type ComparisonRequest, type FinishedRun, type Pair } from "@foldfarm/comparison";
import type { Experiment } from "@foldfarm/core";
import type { InputFile, RunResult, Summary } from "@foldfarm/formats";
import { createJob, type JobOf } from "@foldfarm/jobs";
import { changesBetween, type RunSettings } from "./changes.ts";
import { inputFilesOf } from "./files.ts";

/** A finished run, as its folder or its journal describes it. */
export interface DescribedRun {
  readonly label: string;
  readonly summary: Summary;
  readonly lock: Experiment;
  readonly inputs: readonly InputFile[];
}

function settingsOf({ summary, lock, inputs }: DescribedRun): RunSettings {
  const engines = [...summary.members.map(({ engine }) => engine), ...(summary.engines ?? [])];
  return {
    experiment: { ...lock, budget: summary.budget },
    inputs,
    engines: Object.fromEntries(engines.flatMap((engine) => (engine ? [[engine.name, engine.version]] : []))),
  };
}

function finishedRunOf({ label, summary, lock, inputs }: DescribedRun): FinishedRun {
  const { run, task, metric, score, decision, failedMembers, findings, seedNoise, engines } = summary;
  return {
    label,
    summary: { run, task, metric, score, decision, failedMembers, findings, seedNoise, engines },
    folds: lock.folds,
    weight: lock.data.weight,
    knowsInputs: inputs.length > 0,
  };
}

export function comparisonRequest([a, b]: Pair<DescribedRun>, metric?: string): ComparisonRequest {
  const changes = changesBetween(settingsOf(a), settingsOf(b));
  return { runs: [finishedRunOf(a), finishedRunOf(b)], changes, metric };
}

/** The job that compares two runs of a store. */
export function comparisonJob(
  results: Pair<RunResult>,
  labels: Pair<string>,
  metric?: string,
): JobOf<"compareRuns"> {
  const [a, b] = results.map(({ summary, lock, uploads }, side) => ({
    label: labels[side],
    summary,
    lock,
    inputs: inputFilesOf(lock, uploads),
  }));
  const [first, second] = results.map(({ files }) => comparedFiles((file) => files[file]));
  return createJob("compareRuns", comparisonRequest([a, b], metric), { runs: [first, second] });
}
