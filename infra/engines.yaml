# The environment that `foldfarm engines install` builds.
# Versions are pinned because they are part of each cell's hash: workers set up on different days must agree.
# Only Python's first two numbers are in a hash. cbor2 is in none, but its releases change what bridge.py calls.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - cbor2=5.8.0
  - numpy=2.4.6
  - pandas=3.0.6
  - scikit-learn=1.9.1
  - scipy=1.17.1
  - joblib=1.6.0
  - threadpoolctl=3.7.0
  - libopenblas=0.3.34
  - libxgboost=3.4.2=cpu*
  - py-xgboost=3.4.2=cpu*
  - liblightgbm=4.7.0=cpu*
  - lightgbm=4.7.0=cpu*
  - catboost=1.2.10
  - libtensorflow=2.19.1=cpu*
