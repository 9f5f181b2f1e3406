import {
  hasTwoClasses,
  type Loss,
  type Metric,
  outputNames,
  type Predictions,
  type RelativeTo,
  type Task,
} from "@foldfarm/core";
import type { SeriesTraining } from "@foldfarm/series";

export type Settings = Record<string, unknown>;

export interface Engine {
  readonly name: string;
  readonly version: string;
}

/**
 * The engine that every worker has. Its version never changes, since each built-in learner has its own
 * version.
 */
export const BUILT_IN_ENGINE: Engine = { name: "builtin", version: "1" };

/** Everything besides the data and the seed that determines the result of training on a fold. */
export interface Training {
  readonly learner: string;
  readonly version: number;
  readonly engine: Engine;
  readonly params: Settings;
  readonly transforms: readonly Settings[];
  /** The version of each transform whose version is above 1. */
  readonly transformVersions?: Readonly<Record<string, number>>;
  readonly classWeight: "none" | "balanced";
  /** Learn log(1 + target), for a metric that measures errors there. */
  readonly logTarget: boolean;
  /** Minimise relative errors, for a metric that measures each error as a share of the value. */
  readonly relativeTo?: RelativeTo;
  /** One column for each output. The learner is trained on the target minus these columns. */
  readonly baseColumns?: readonly string[];
  /** The target minus the base columns is also divided by them. */
  readonly relative?: boolean;
  /**
   * In place of the target, the learner predicts the best factor by which to scale these sigma columns. There
   * is one factor for each group of outputs.
   */
  readonly rescale?: { readonly columns: readonly string[]; readonly groupOf: readonly number[] };
  /** How a dated series is treated. */
  readonly series?: SeriesTraining;
  /** Also predict a standard deviation, if the learner can. */
  readonly sigma?: true;
  /** Each validation row is predicted at an early-stopping round that was chosen without that row. */
  readonly honestStopping?: true;
  /** The threads to train on, if more than one. A job's hash has it only if it may change the learner's result. */
  readonly threads?: number;
}

export interface MetricName {
  readonly name: string;
  /** The plug-in that defines a user's own metric. Only workers that have it can compute the metric. */
  readonly plugin?: Engine;
}

/** A metric's properties as plain data, for code that plans with the metric but does not compute it. */
export interface MetricFacts extends MetricName {
  readonly higherIsBetter: boolean;
  readonly needs: Metric["needs"];
  readonly loss?: Loss;
  readonly relativeTo?: RelativeTo;
  readonly logScale: boolean;
  /** With `ranking`: how many labels a row lists. */
  readonly listed?: number;
}

/**
 * The names of the features that a member's predictions become in a stack. With two classes only the second
 * is used, since it determines the first.
 */
export function stackColumnNames(member: string, task: Task): string[] {
  const names = outputNames(task).map((output) => `${member}: ${output}`);
  return hasTwoClasses(task) ? names.slice(1) : names;
}

/** The name under which a member's sigmas are stacked. */
export const sigmasOf = (member: string): string => `${member} sigma`;

/** Members to stack, each followed by its sigmas if it has any. */
export function withSigmas(members: readonly { name: string; predictions: Predictions }[]): typeof members {
  return members.flatMap((member) => {
    const { name, predictions } = member;
    const values = predictions.sigma;
    return values ? [member, { name: sigmasOf(name), predictions: { ...predictions, values } }] : [member];
  });
}
