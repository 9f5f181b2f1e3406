# Galaxy, quasar or star: Kaggle Playground S6E6. Point --data-dir at the competition's files, or at the
# synthetic ones from `foldfarm synth stellar`. The first three members need `foldfarm engines install`;
# without it, give --learners gbdt,realmlp.
data:
  train: train.csv
  test: test.csv
  id: id
  target: class
  missing: [-9999]
  # The original SDSS17 table can join the training folds, once it has the two category columns:
  # reference: { file: sdss17.csv, weight: 0.5 }
metric: balanced_accuracy
folds: { count: 5, seed: 42 }
features:
  - photometry: { bands: [u, g, r, i, z], redshift: redshift }
  - sky: { ra: alpha, dec: delta }
  - cross: [spectral_type, galaxy_population]
  - cross: [spectral_type, redshift_above_1]
  - sql: { blue_curvature: "(u - g) - (g - r)" }
members:
  - { learner: xgboost, classWeight: balanced }
  - { learner: lightgbm, classWeight: balanced }
  - { learner: catboost, classWeight: balanced }
  # From 100,000 rows it takes the published short schedule.
  - { learner: realmlp, classWeight: balanced }
  # An earlier run joins as one more member:
  # - { import: yesterday/artifact }
ensemble: { prune: 0.999, decision: multipliers }
