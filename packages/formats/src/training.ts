import {
  hasTwoClasses,
  type Loss,
  type Metric,
  outputNames,
  type Predictions,
  type RelativeTo,
  type Task,
} from "@foldfarm/core";

export type Settings = Record<string, unknown>;

export interface Engine {
  readonly name: string;
  readonly version: string;
}

/** What every worker has. Its version never changes, since each built-in learner has its own. */
export const BUILT_IN_ENGINE: Engine = { name: "builtin", version: "1" };

/** All that decides what a learner makes of a fold, besides the seed. */
export interface Training {
  readonly learner: string;
  readonly version: number;
  readonly engine: Engine;
  readonly params: Settings;
  readonly transforms: readonly Settings[];
  /** The transforms that are above version 1. */
  readonly transformVersions?: Readonly<Record<string, number>>;
  readonly classWeight: "none" | "balanced";
  /** Learn log(1 + target), for a metric that measures errors there. */
  readonly logTarget: boolean;
  /** Learn so that errors are small as shares of the value, for a metric that measures them so. */
  readonly relativeTo?: RelativeTo;
  /** One column for each output. The learner gets the target less these. */
  readonly baseColumns?: readonly string[];
  /** What is left of the target is divided by the base columns. */
  readonly relative?: boolean;
  /** The learner gets the best scales of these sigma columns in place of the target: one for each group. */
  readonly rescale?: { readonly columns: readonly string[]; readonly groupOf: readonly number[] };
  /** Give a sigma too, if the learner can. */
  readonly sigma?: true;
  /** No validation row has a say in the stopping round that predicts it. */
  readonly honestStopping?: true;
}

export interface MetricName {
  readonly name: string;
  /** Only for a user's own metric, which only workers with this plug-in can compute. */
  readonly plugin?: Engine;
}

/** What can be known of a metric without computing it. */
export interface MetricFacts extends MetricName {
  readonly higherIsBetter: boolean;
  readonly needs: Metric["needs"];
  readonly loss?: Loss;
  readonly relativeTo?: RelativeTo;
  readonly logScale: boolean;
  /** With `ranking`: how many labels a row lists. */
  readonly listed?: number;
}

/** The features that a member's predictions become. Of two classes, the second says it all. */
export function stackColumnNames(member: string, task: Task): string[] {
  const names = outputNames(task).map((output) => `${member}: ${output}`);
  return hasTwoClasses(task) ? names.slice(1) : names;
}

/** What a member's sigmas are stacked as. */
export const sigmasOf = (member: string): string => `${member} sigma`;

/** Members to stack, each followed by its sigmas if it has any. */
export function withSigmas(members: readonly { name: string; predictions: Predictions }[]): typeof members {
  return members.flatMap((member) => {
    const { name, predictions } = member;
    const values = predictions.sigma;
    return values ? [member, { name: sigmasOf(name), predictions: { ...predictions, values } }] : [member];
  });
}
