import { z } from "zod";
import { boosterParams, native, type BoosterParams } from "../engines/boosting/params.ts";
import type { LearnerSpec } from "../learner.ts";

/** Objectives for which adding a constant to the target adds it to the predictions. */
const SHIFTABLE_OBJECTIVES = ["regression", "l2", "mse", "regression_l1", "l1", "mae", "quantile"];
const OTHER_OBJECTIVES = ["huber", "fair", "mape", "poisson", "gamma", "tweedie"];

const params = boosterParams({
  library: "LightGBM",
  patience: 100,
  roundsAliases: `num_iterations num_iteration n_iter num_tree num_trees num_round num_rounds nrounds
    num_boost_round n_estimators max_iter`,
  patienceAliases: "early_stopping_round early_stopping_rounds early_stopping n_iter_no_change",
  allowed: {
    "learning_rate shrinkage_rate eta": native.positive,
    "num_leaves num_leaf max_leaves max_leaf max_leaf_nodes": z.int().min(2).max(131_072),
    max_depth: z.int32().min(-1),
    "min_data_in_leaf min_data_per_leaf min_data min_child_samples min_samples_leaf": native.count,
    "min_sum_hessian_in_leaf min_sum_hessian_per_leaf min_sum_hessian min_hessian min_child_weight":
      native.amount,
    "min_gain_to_split min_split_gain": native.amount,
    "max_delta_step max_tree_output max_leaf_output": native.amount,
    "lambda_l1 reg_alpha l1_regularization": native.amount,
    "lambda_l2 reg_lambda lambda l2_regularization": native.amount,
    path_smooth: native.amount,
    "extra_trees extra_tree": native.flag,
    "linear_tree linear_trees": native.flag,
    linear_lambda: native.amount,
    "boosting boosting_type boost": z.enum(["gbdt", "dart", "rf"]),
    data_sample_strategy: z.enum(["bagging", "goss"]),
    "bagging_fraction sub_row subsample bagging": native.share,
    "bagging_freq subsample_freq": native.count,
    top_rate: native.share,
    other_rate: native.share,
    "feature_fraction sub_feature colsample_bytree": native.share,
    "feature_fraction_bynode sub_feature_bynode colsample_bynode": native.share,
    "drop_rate rate_drop": native.chance,
    max_drop: z.int32(),
    skip_drop: native.chance,
    xgboost_dart_mode: native.flag,
    uniform_drop: native.flag,
    min_data_per_group: native.positiveCount,
    max_cat_threshold: native.positiveCount,
    max_cat_to_onehot: native.positiveCount,
    cat_l2: native.amount,
    cat_smooth: native.amount,
    "monotone_constraints mc monotone_constraint monotonic_cst": native.directions,
    "monotone_constraints_method monotone_constraining_method mc_method": z.enum([
      "basic",
      "intermediate",
      "advanced",
    ]),
    "monotone_penalty monotone_splits_penalty ms_penalty mc_penalty": native.amount,
    interaction_constraints: native.columnGroups,
    "feature_contri feature_contrib fc fp feature_penalty": native.columnAmounts,
    cegb_tradeoff: native.amount,
    cegb_penalty_split: native.amount,
    cegb_penalty_feature_lazy: native.columnAmounts,
    cegb_penalty_feature_coupled: native.columnAmounts,
    use_quantized_grad: native.flag,
    num_grad_quant_bins: native.positiveCount,
    quant_train_renew_leaf: native.flag,
    stochastic_rounding: native.flag,
    "max_bin max_bins": native.count.min(2),
    min_data_in_bin: native.positiveCount,
    "bin_construct_sample_cnt subsample_for_bin": native.positiveCount,
    "is_enable_sparse is_sparse enable_sparse sparse": native.flag,
    "enable_bundle is_enable_bundle bundle": native.flag,
    use_missing: native.flag,
    zero_as_missing: native.flag,
    feature_pre_filter: native.flag,
    force_col_wise: native.flag,
    "histogram_pool_size hist_pool_size": z.number(),
    boost_from_average: native.flag,
    "objective objective_type app application loss": z.enum([...SHIFTABLE_OBJECTIVES, ...OTHER_OBJECTIVES]),
    alpha: native.positive,
    fair_c: native.positive,
    poisson_max_delta_step: native.positive,
    tweedie_variance_power: z.number().min(1).lt(2),
  },
  refused: {
    file: `config config_file data train train_data train_data_file data_filename valid test valid_data
      test_data test_data_file valid_data_file valid_filenames input_model model_input model_in output_model
      model_output model_out output_result predict_result prediction_result predict_name prediction_name
      pred_name name_pred convert_model convert_model_file forcedsplits_filename fs forced_splits_filename
      forced_splits_file forced_splits forcedbins_filename parser_config_file machine_list_filename
      machine_list_file machine_list mlist save_binary is_save_binary is_save_binary_file snapshot_freq save_period`,
    network: `machines workers nodes num_machines num_machine local_listen_port local_port port time_out
      tree_learner tree tree_type tree_learner_type`,
    device: `device_type device gpu_platform_id gpu_device_id gpu_device_id_list gpu_use_dp num_gpu num_threads
      num_thread nthread nthreads n_jobs`,
    seed: `seed random_seed random_state bagging_seed bagging_fraction_seed feature_fraction_seed extra_seed
      drop_seed data_random_seed data_seed`,
    metric: "metric metrics metric_types first_metric_only",
    prior:
      "is_unbalance unbalance unbalanced_sets scale_pos_weight class_weight pos_bagging_fraction neg_bagging_fraction",
    derived: `num_class num_classes categorical_feature categorical_features cat_feature deterministic
      force_row_wise verbosity verbose task`,
  },
});

export const lightgbm: LearnerSpec<BoosterParams> = {
  name: "lightgbm",
  version: 1,
  summary: "LightGBM, with native categories",
  params,
  engines: () => ["lightgbm"],
  defaultsFor: (loss) => {
    if (typeof loss === "object") return { objective: "quantile", alpha: loss.quantile };
    return loss === "absolute" ? { objective: "l1" } : {};
  },
  space: {
    learning_rate: { from: 0.015, to: 0.12, log: true },
    num_leaves: { from: 8, to: 200, log: true, integer: true },
    min_data_in_leaf: { from: 2, to: 100, log: true, integer: true },
    lambda_l2: { from: 0.01, to: 30, log: true },
    bagging_fraction: { from: 0.5, to: 1 },
    feature_fraction: { from: 0.3, to: 1 },
    extra_trees: { choose: [false, true] },
  },
  stopsOn: "parts",
  portfolio: { presets: [{ name: "lightgbm", order: 160, worth: 0.3, params: () => ({}) }], seedGain: 0.5 },
  portable: false,
  threads: "may change the result",
  cost: ({ rows, columns, outputs }, { rounds }) => ({
    seconds: 0.2 + 1e-9 * rounds * (rows + 10_000) * (columns + 20) * (outputs > 2 ? outputs : 1),
    bytes: 1.5e8 + rows * (22 * columns + 40 * outputs),
  }),
  load: async () =>
    (await import("../engines/boosting/learner.ts")).loadNativeBooster("lightgbm", SHIFTABLE_OBJECTIVES),
};
