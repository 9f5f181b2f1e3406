import { toLogScale } from "@foldfarm/core";
import type { TargetMapping, TargetTransform } from "./transform.ts";

export interface SavedLog {
  readonly log?: boolean;
}

const mapping: TargetMapping = {
  toLearner: (target) => ({ ...target, values: toLogScale(target.values) }),
  fromLearner: ({ values }) => ({ values: values.map((value) => Math.expm1(Math.max(value, 0))) }),
};

/** The learner learns log(1 + target), for a metric that measures errors on that scale. */
export const log: TargetTransform<SavedLog, "logTarget"> = {
  settings: ["logTarget"],
  fit: ({ logTarget }) => ({ saved: { log: logTarget } }),
  apply: (saved) => (saved.log ? mapping : undefined),
};
