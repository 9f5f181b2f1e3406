# Galaxy, quasar or star: Kaggle Playground S6E6. Point --data-dir at the competition's files,
# or at the synthetic ones from `foldfarm synth stellar`.
data: { train: train.csv, test: test.csv, id: id, target: class, missing: [-9999] }
metric: balanced_accuracy
folds: { count: 5, seed: 42 }
features:
  - photometry: { bands: [u, g, r, i, z], redshift: redshift }
  - sky: { ra: alpha, dec: delta }
  - cross: [spectral_type, galaxy_population]
  - cross: [spectral_type, redshift_above_1]
