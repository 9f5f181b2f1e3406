# The environment that `foldfarm engines install` builds.
# Versions are pinned because they are part of each cell's hash: workers set up on different days must agree.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - cbor2
  - numpy
  - pandas
  - scikit-learn
  - libopenblas=0.3.34
  - libxgboost=3.4.2=cpu*
  - py-xgboost=3.4.2=cpu*
  - liblightgbm=4.7.0=cpu*
  - lightgbm=4.7.0=cpu*
  - catboost=1.2.10
  - libtensorflow=2.19.1=cpu*
