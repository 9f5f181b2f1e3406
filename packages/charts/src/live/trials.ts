import type { Trial } from "@foldfarm/formats";
import { formatNumber } from "@foldfarm/core/format";

/**
 * A trial as the dashboard draws it. In a live run, `unfinished` means that some folds are missing, because
 * it is still training or was pruned.
 */
export type TrialData = Omit<Trial, "state"> & { readonly state: Trial["state"] | "unfinished" };

export interface SweepData {
  readonly name: string;
  readonly lossName: string;
  readonly trials: readonly TrialData[];
}

export type JudgedTrial = TrialData & { readonly loss: number };

/** The trials that have a loss. The loss is an estimate unless the trial has finished. */
export function judgedTrials({ trials }: SweepData): JudgedTrial[] {
  return trials.filter((trial): trial is JudgedTrial => typeof trial.loss === "number");
}

export function parameterNames(trials: readonly TrialData[]): string[] {
  return [...new Set(trials.flatMap(({ params }) => Object.keys(params)))];
}

export function formatParameter(value: unknown): string {
  if (value === undefined) return "–";
  return typeof value === "number"
    ? formatNumber(value)
    : typeof value === "string"
      ? value
      : JSON.stringify(value);
}

export function describeTrial({ name, state, params }: TrialData): string {
  const lines = Object.entries(params).map(([parameter, value]) => `${parameter}: ${formatParameter(value)}`);
  return [`${name} (${state})`, ...lines].join("\n");
}
