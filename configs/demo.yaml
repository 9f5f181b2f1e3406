# What `foldfarm demo` runs, on synthetic data: the stellar recipe with learners that need only npm.
data: { train: train.csv, test: test.csv, id: id, target: class }
metric: balanced_accuracy
features:
  - photometry: { bands: [u, g, r, i, z], redshift: redshift }
  - sky: { ra: alpha, dec: delta }
members:
  - { learner: gbdt, params: { learningRate: 0.1, patience: 30 } }
  - {
      learner: realmlp,
      params: { width: 64, epochs: 6, learningRate: 0.25, schedule: flatCosine, frequencyDeviation: 0.7 },
    }
  - { learner: linear }
