# Wine quality from 3 to 8: Kaggle Playground S3E5. Class probabilities become an expected value, which is then cut.
data:
  train: train.csv
  test: test.csv
  sampleSubmission: sample_submission.csv
  id: Id
  target: quality
  task: ordinal
metric: qwk
folds: { count: 5, seed: 42 }
members:
  # The published model is `xgboost`, which needs `foldfarm engines install`.
  - { learner: gbdt, seeds: 2, params: { leaves: 8, learningRate: 0.03, columnSample: 0.5 } }
  - { learner: forest, params: { randomThresholds: true, minLeafRows: 5 } }
  # To compare: the same booster without outliers in its training folds. Add `refit: true` to train on all rows.
  - name: gbdt-inliers
    learner: gbdt
    params: { leaves: 8, learningRate: 0.03, columnSample: 0.5 }
    features: [{ isolationForest: { share: 0.05 } }]
# To compare: `argmax`, or `frequency`, which makes predicted class shares match the training ones.
ensemble: { decision: cut_points }
