"""CatBoost as a module for the bridge. It stops early and saves CatBoost's own format, not a pickle."""

import re

import cbor2
import numpy as np
import pandas as pd
from catboost import CatBoost, CatBoostError, Pool
from foldfarm_bridge import InputError, spread_over_classes

FIXED = {
    "allow_writing_files": False,
    "logging_level": "Silent",
    # Otherwise the counts of each category would include the validation rows.
    "counter_calc_method": "SkipTest",
}
# The rest of the metadata holds times, ids and host details, which would make equal models differ.
NEEDED_METADATA = {"class_params", "params"}


def pool_of(table, target=None, weights=None, rows=slice(None)):
    columns = table["columns"]
    frame = pd.DataFrame(
        {
            str(place): column["values" if column["kind"] == "numeric" else "codes"][rows]
            for place, column in enumerate(columns)
        }
    )
    return Pool(
        frame,
        label=None if target is None else target[rows],
        weight=None if weights is None else weights[rows],
        cat_features=[place for place, column in enumerate(columns) if column["kind"] == "category"],
        thread_count=1,
    )


def loss_settings(classes):
    if classes is None:
        return {"loss_function": "RMSE", "eval_metric": "RMSE"}
    loss = "Logloss" if classes == 2 else "MultiClass"
    return {"loss_function": loss, "eval_metric": loss}


def fit(request):
    classes, train, valid = request["goal"].get("classes"), request["train"], request.get("valid")
    settings = {**loss_settings(classes), **request["params"], **FIXED, "thread_count": request.get("threads", 1)}
    model = CatBoost(settings)
    try:
        train_pool = pool_of(train["features"], train["target"], train.get("weights"))
        valid_pool = None
        if valid:
            # CatBoost refuses to score a class that it has not trained on.
            known = np.isin(valid["target"], train["target"]) if classes else np.full(len(valid["target"]), True)
            if known.any():
                valid_pool = pool_of(valid["features"], valid["target"], valid.get("weights"), known)
        model.fit(train_pool, eval_set=valid_pool)
    except CatBoostError as error:
        raise InputError(f"CatBoost says: {error}") from error

    fitted = {
        "rounds": model.tree_count_,
        "importance": np.nan_to_num(model.get_feature_importance(type="PredictionValuesChange", thread_count=1))
        .clip(0)
        .tolist(),
    }
    if valid_pool:
        scores = model.get_evals_result()["validation"][settings["eval_metric"]]
        fitted["curve"] = [score if classes else score**2 for score in scores]
    metadata = model.get_metadata()
    for key in set(metadata.keys()) - NEEDED_METADATA:
        del metadata[key]
    # The number of threads does not change the trees, so it must not change the saved bytes either.
    metadata["params"] = re.sub(r'("thread_count":\s*)\d+', r"\g<1>1", metadata["params"])
    saved = {"classes": classes, "loss": settings["loss_function"], "booster": bytes(model._serialize_model())}
    return {"model": cbor2.dumps(saved), **fitted}


def load(data):
    saved = cbor2.loads(data)
    model = CatBoost().load_model(blob=saved["booster"])

    def predict(table):
        if saved["classes"]:
            shares = model.predict(pool_of(table), prediction_type="Probability", thread_count=1)
            return spread_over_classes(shares, model.classes_, saved["classes"])
        has_log_link = saved["loss"].startswith(("Poisson", "Tweedie"))
        return model.predict(
            pool_of(table), prediction_type="Exponent" if has_log_link else "RawFormulaVal", thread_count=1
        )

    return predict
