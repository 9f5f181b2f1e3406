import type { Trial } from "@foldfarm/formats";
import { formatNumber } from "@foldfarm/core/format";

/** A trial, with its score in the run's metric if it has one. */
export type TrialData = Trial & { readonly score?: number };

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
