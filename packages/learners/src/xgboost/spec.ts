import { z } from "zod";
import { boosterParams, native, type BoosterParams } from "../engines/boosting/params.ts";
import type { LearnerSpec } from "../learner.ts";

/** Objectives for which adding a constant to the target adds it to the predictions. */
const SHIFTABLE_OBJECTIVES = ["reg:squarederror", "reg:absoluteerror", "reg:quantileerror"];
const OTHER_OBJECTIVES = [
  "reg:pseudohubererror",
  "reg:squaredlogerror",
  "reg:gamma",
  "reg:tweedie",
  "count:poisson",
];

const params = boosterParams({
  library: "XGBoost",
  patience: 50,
  roundsAliases: "n_estimators num_boost_round num_round",
  patienceAliases: "early_stopping_rounds",
  allowed: {
    "learning_rate eta": native.positive,
    max_depth: native.count,
    max_leaves: native.count,
    max_bin: native.count.min(2),
    grow_policy: z.enum(["depthwise", "lossguide"]),
    tree_method: z.enum(["auto", "hist", "approx", "exact"]),
    multi_strategy: z.enum(["one_output_per_tree", "multi_output_tree"]),
    num_parallel_tree: native.positiveCount,
    min_child_weight: native.amount,
    "gamma min_split_loss": native.amount,
    max_delta_step: native.amount,
    "reg_lambda lambda": native.amount,
    "reg_alpha alpha": native.amount,
    subsample: native.share,
    sampling_method: z.enum(["uniform", "gradient_based"]),
    colsample_bytree: native.share,
    colsample_bylevel: native.share,
    colsample_bynode: native.share,
    max_cat_to_onehot: native.positiveCount,
    max_cat_threshold: native.positiveCount,
    max_cached_hist_node: native.positiveCount,
    monotone_constraints: native.directions,
    interaction_constraints: native.columnGroups,
    base_score: z.number(),
    booster: z.enum(["gbtree", "dart"]),
    rate_drop: native.chance,
    skip_drop: native.chance,
    one_drop: native.flag,
    sample_type: z.enum(["uniform", "weighted"]),
    normalize_type: z.enum(["tree", "forest"]),
    objective: z.enum([...SHIFTABLE_OBJECTIVES, ...OTHER_OBJECTIVES]),
    huber_slope: native.positive,
    quantile_alpha: native.chance,
    tweedie_variance_power: z.number().min(1).lt(2),
  },
  refused: {
    file: "data test:data model_in model_out model_dir name_dump name_pred fmap xgb_model save_period",
    network: "dmlc_tracker_uri dmlc_tracker_port dmlc_communicator federated_server_address",
    device: "device gpu_id n_gpus predictor updater nthread n_jobs",
    seed: "seed random_state seed_per_iteration",
    metric: "eval_metric disable_default_eval_metric",
    prior: "scale_pos_weight",
    derived: "num_class enable_categorical missing verbosity validate_parameters process_type",
  },
});

export const xgboost: LearnerSpec<BoosterParams> = {
  name: "xgboost",
  version: 1,
  summary: "XGBoost, with native categories",
  params,
  engines: () => ["xgboost"],
  defaultsFor: (loss) => {
    if (typeof loss === "object") return { objective: "reg:quantileerror", quantile_alpha: loss.quantile };
    return loss === "absolute" ? { objective: "reg:absoluteerror" } : {};
  },
  space: {
    learning_rate: { from: 0.02, to: 0.15, log: true },
    max_depth: { from: 3, to: 10, integer: true },
    min_child_weight: { from: 0.01, to: 20, log: true },
    reg_lambda: { from: 0.01, to: 30, log: true },
    subsample: { from: 0.5, to: 1 },
    colsample_bytree: { from: 0.3, to: 1 },
  },
  stopsOn: "parts",
  portfolio: {
    presets: [{ name: "xgboost", order: 170, worth: 0.3, view: "second", params: () => ({}) }],
    seedGain: 0.5,
  },
  portable: false,
  threads: "may change the result",
  cost: ({ rows, columns, outputs }, { rounds }) => ({
    seconds: 0.2 + 1e-9 * rounds * (rows + 5000) * (columns + 15) * (outputs > 2 ? outputs : 1),
    bytes: 1.5e8 + rows * (32 * columns + 40 * outputs),
  }),
  load: async () =>
    (await import("../engines/boosting/learner.ts")).loadNativeBooster("xgboost", SHIFTABLE_OBJECTIVES),
};
