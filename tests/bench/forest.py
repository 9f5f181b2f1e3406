"""scikit-learn's forests, with the settings that forest.ts sends. Categories are read as their codes."""

import json
import sys
import time

import sklearn
from cases import load_folds
from sklearn import ensemble

DOUBT = 0.5

request = json.load(sys.stdin)
like, classes = request["like"], request["case"]["classes"]
[(train, (test, _))] = load_folds(request["case"])
name = ("ExtraTrees" if like["randomThresholds"] else "RandomForest") + ("Classifier" if classes else "Regressor")

start = time.process_time()
model = getattr(ensemble, name)(
    like["trees"], min_samples_leaf=like["minLeafRows"], max_features=like.get("columnSample", "sqrt"), random_state=0
).fit(*train)
if classes:
    # Smoothed as ours are: a probability of zero would lose on log loss, whatever the trees.
    predictions = (like["trees"] * model.predict_proba(test) + DOUBT / classes) / (like["trees"] + DOUBT)
else:
    predictions = model.predict(test)
seconds = time.process_time() - start
print(json.dumps({"predictions": predictions.ravel().tolist(), "seconds": seconds, "version": sklearn.__version__}))
