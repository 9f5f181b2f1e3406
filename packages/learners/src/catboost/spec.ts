import { z } from "zod";
import { boosterParams, native, type BoosterParams } from "../engines/boosting/params.ts";
import type { LearnerSpec } from "../learner.ts";

const LOSS =
  /^(RMSE|MAE|MAPE|Poisson|LogCosh|(Quantile|Expectile)(:alpha=[\d.]+)?|Huber:delta=[\d.]+|Lq:q=[\d.]+|Tweedie:variance_power=[\d.]+)$/;

const params = boosterParams({
  library: "CatBoost",
  patience: 50,
  roundsAliases: "iterations n_estimators num_boost_round num_trees",
  patienceAliases: "early_stopping_rounds od_wait",
  allowed: {
    "learning_rate eta": native.share,
    "depth max_depth": z.int().min(1).max(16),
    grow_policy: z.enum(["SymmetricTree", "Depthwise", "Lossguide"]),
    "max_leaves num_leaves": native.positiveCount,
    "min_data_in_leaf min_child_samples": native.positiveCount,
    "l2_leaf_reg reg_lambda": native.amount,
    model_size_reg: native.amount,
    random_strength: native.amount,
    random_score_type: z.enum(["NormalWithModelSizeDecrease", "Gumbel"]),
    score_function: z.enum(["Cosine", "L2"]),
    "rsm colsample_bylevel": native.share,
    boosting_type: z.enum(["Ordered", "Plain"]),
    bootstrap_type: z.enum(["Bayesian", "Bernoulli", "MVS", "No"]),
    bagging_temperature: native.amount,
    subsample: native.share,
    mvs_reg: native.amount,
    sampling_frequency: z.enum(["PerTree", "PerTreeLevel"]),
    "border_count max_bin": z.int().min(1).max(65_535),
    feature_border_type: z.enum([
      "Median",
      "Uniform",
      "UniformAndQuantiles",
      "MaxLogSum",
      "MinEntropy",
      "GreedyLogSum",
    ]),
    nan_mode: z.enum(["Min", "Max"]),
    leaf_estimation_method: z.enum(["Newton", "Gradient", "Exact"]),
    leaf_estimation_iterations: native.positiveCount,
    leaf_estimation_backtracking: z.enum(["No", "AnyImprovement"]),
    one_hot_max_size: z.int().min(0).max(255),
    max_ctr_complexity: z.int().min(0).max(8),
    ctr_leaf_count_limit: native.positiveCount,
    ctr_target_border_count: z.int().min(1).max(255),
    store_all_simple_ctr: native.flag,
    has_time: native.flag,
    fold_permutation_block: native.positiveCount,
    fold_len_multiplier: z.number().gt(1),
    approx_on_full_history: native.flag,
    boost_from_average: native.flag,
    langevin: native.flag,
    diffusion_temperature: native.amount,
    posterior_sampling: native.flag,
    model_shrink_rate: native.amount,
    model_shrink_mode: z.enum(["Constant", "Decreasing"]),
    monotone_constraints: native.directions,
    feature_weights: native.columnAmounts,
    first_feature_use_penalties: native.columnAmounts,
    per_object_feature_penalties: native.columnAmounts,
    penalties_coefficient: native.amount,
    "loss_function objective": z
      .string()
      .regex(LOSS, 'must be a regression loss, such as "MAE" or "Huber:delta=1.5".'),
  },
  refused: {
    file: "train_dir input_borders output_borders snapshot_file save_snapshot snapshot_interval allow_writing_files",
    network: "node_type node_port file_with_hosts",
    device:
      "task_type devices device_config gpu_ram_part gpu_cat_features_storage pinned_memory_size thread_count",
    seed: "random_seed random_state",
    metric: "eval_metric custom_metric custom_loss od_type od_pval use_best_model",
    prior: "class_weights auto_class_weights scale_pos_weight",
    derived: "cat_features classes_count class_names counter_calc_method verbose silent logging_level",
  },
});

export const catboost: LearnerSpec<BoosterParams> = {
  name: "catboost",
  version: 1,
  summary: "CatBoost, with its ordered target statistics for categories",
  params,
  engines: () => ["catboost"],
  defaultsFor: (loss) => {
    if (typeof loss === "object") return { loss_function: `Quantile:alpha=${loss.quantile}` };
    return loss === "absolute" ? { loss_function: "MAE" } : {};
  },
  space: {
    learning_rate: { from: 0.03, to: 0.15, log: true },
    depth: { from: 4, to: 9, integer: true },
    l2_leaf_reg: { from: 0.5, to: 20, log: true },
    random_strength: { from: 0.1, to: 10, log: true },
  },
  stopsOn: "whole",
  portfolio: { presets: [{ name: "catboost", order: 150, worth: 0.7, params: () => ({}) }], seedGain: 0.5 },
  portable: false,
  threads: "same result",
  cost: ({ rows, columns, outputs }, { rounds }) => ({
    seconds: 1 + 1.1e-8 * rounds * (rows + 20_000) * (columns + 10) * (outputs > 2 ? outputs / 2 : 1),
    bytes: 3e8 + rows * (24 * columns + 150 * outputs),
  }),
  load: async () => (await import("./learner.ts")).loadCatboost(),
};
