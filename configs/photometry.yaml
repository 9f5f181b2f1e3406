# Galaxy, quasar or star from magnitudes alone: APOAI 2026. It writes submission_val.csv and submission_test.csv.
data:
  train: traindata.csv
  test: { val: valdata.csv, test: testdata.csv }
  id: objid
  target: type
  missing: [-9999]
metric: f2_weighted
features:
  - photometry: { bands: [modelMag_u, modelMag_g, modelMag_r, modelMag_i, modelMag_z] }
  - sky: { ra: ra, dec: dec }
members:
  - { learner: gbdt }
  - { name: gbdt-shallow, learner: gbdt, params: { leaves: 8, columnSample: 0.3, learningRate: 0.08 } }
  - {
      learner: realmlp,
      params: { width: 64, epochs: 20, learningRate: 0.25, schedule: flatCosine, frequencyDeviation: 0.7 },
    }
ensemble: { decision: multipliers }
