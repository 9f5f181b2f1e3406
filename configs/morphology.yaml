# Elliptical, spiral or merger: SDSS galaxy shapes, after Kelleher, Mac Namee and D'Arcy's case study.
# `foldfarm explore galaxy_catalogue.npy --target class` gives its data-quality table and plots.
# With a test file, its doubtful rows go to review.csv.
data: { train: galaxy_catalogue.npy, target: class }
metric: accuracy
folds: { count: 10, holdout: 0.2 }
members:
  - learner: knn
    select: { most: 8 }
    features: [{ clamp: { ranges: 2.5 } }, { standardize: {} }, { undersample: {} }]
  - learner: linear
    select: { most: 8 }
    classWeight: balanced
    features: [{ clamp: { ranges: 2.5 } }, { standardize: {} }]
  - learner: svm
    select: { most: 8 }
    classWeight: balanced
    params: { landmarks: 100 }
    features: [{ clamp: { ranges: 2.5 } }, { standardize: {} }]
  - name: linear-ranked
    learner: linear
    features: [{ clamp: { ranges: 2.5 } }, { standardize: {} }, { informationGain: { keep: 8 } }]
ensemble:
  review: { below: 0.6 }
