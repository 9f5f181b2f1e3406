# Ariel Data Challenge 2025: from detector frames to 283 transit depths a planet, each with a sigma.
#   foldfarm synth ariel --out ariel && foldfarm run ariel.yaml --data-dir ariel --out out
data:
  train: train
  test: test
  sampleSubmission: sample_submission.csv
  id: planet_id
  target: wl_1..wl_283
metric: gaussian_ll:weights=57.846,1:ideal=1e-6,1e-5:pooled
# A planet's observations are merged into one row, so no planet can be in two folds.
folds: { count: 5, seed: 42, holdout: 0.2 }
members:
  # The base spectrum as it is, with the best constant sigma for each wavelength.
  - { name: base, learner: sequence, params: { epochs: 0 }, residual: { columns: base_1..base_283 } }
  # Limb darkening misleads the base by a share of the depth, which is what the networks learn.
  - name: mlp
    learner: sequence
    params: { architecture: mlp }
    residual: &base { columns: base_1..base_283, relative: true }
  - { name: gru-cnn-mlp, learner: sequence, params: { architecture: gru_cnn_mlp }, residual: *base }
  - { name: lstm-cnn-mlp, learner: sequence, params: { architecture: lstm_cnn_mlp }, residual: *base }
  - { name: lstm-cnn-lstm, learner: sequence, params: { architecture: lstm_cnn_lstm }, residual: *base }
  # The next two each change one thing about `mlp`, so their scores show what that step adds.
  - name: mlp-rescaled
    learner: gbdt
    params: { leaves: 4, minLeafRows: 10 }
    rescale: { member: mlp, groups: [wl_1, wl_2..wl_283] }
    features:
      - select:
          columns:
            [
              observations,
              impact,
              star_Ts,
              white_depth,
              white_sigma,
              white_scatter,
              limb,
              duration,
              centrality,
              first_contact,
              fourth_contact,
              fgs_sigma,
              fgs_limb,
              gp_deviation,
              cut_off_start,
              cut_off_end,
              poor_fit,
            ]
  - name: mlp-pseudo
    learner: sequence
    params: { architecture: mlp }
    residual: *base
    pseudoLabel: { from: [mlp, gru-cnn-mlp, lstm-cnn-mlp, lstm-cnn-lstm] }
# Every member follows the depth, so all correlate and none is pruned for it. Without `mean`, each must earn its weight.
ensemble: { prune: 1, combiners: [convex] }
