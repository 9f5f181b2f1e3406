import { checkedFunctions } from "../engines/boosting/native.ts";
import { loadLibrary } from "../engines/library.ts";

const bind = checkedFunctions(await loadLibrary("lightgbm"), "LightGBM", "LGBM_GetLastError");

export const FLOAT32 = 0;
export const ROW_MAJOR = 1;
export const NORMAL_PREDICTION = 0;
export const GAIN_IMPORTANCE = 1;
export const ALL_ROUNDS = -1;

/**
 * From LightGBM/c_api.h. Inputs are copied, and results go to the caller's buffers. A booster refers to its
 * datasets, so it must be freed before them.
 */
export const api = {
  createDataset: bind(
    "LGBM_DatasetCreateFromMat(const void *, int, int32_t, int32_t, int, const char *, void *, _Out_ void **)",
  ),
  setField: bind("LGBM_DatasetSetField(void *, const char *, const void *, int, int)"),
  freeDataset: bind("LGBM_DatasetFree(void *)"),
  createBooster: bind("LGBM_BoosterCreate(void *, const char *, _Out_ void **)"),
  addValid: bind("LGBM_BoosterAddValidData(void *, void *)"),
  update: bind("LGBM_BoosterUpdateOneIter(void *, _Out_ int *)"),
  roundsHeld: bind("LGBM_BoosterGetCurrentIteration(void *, _Out_ int *)"),
  evaluate: bind("LGBM_BoosterGetEval(void *, int, _Out_ int *, _Out_ double *)"),
  currentPredictions: bind("LGBM_BoosterGetPredict(void *, int, _Out_ int64_t *, double *)"),
  importance: bind("LGBM_BoosterFeatureImportance(void *, int, int, double *)"),
  save: bind("LGBM_BoosterSaveModelToString(void *, int, int, int, int64_t, _Out_ int64_t *, void *)"),
  load: bind("LGBM_BoosterLoadModelFromString(const char *, _Out_ int *, _Out_ void **)"),
  predict: bind(
    "LGBM_BoosterPredictForMat(void *, const void *, int, int32_t, int32_t, int, int, int, int, const char *, _Out_ int64_t *, double *)",
  ),
  freeBooster: bind("LGBM_BoosterFree(void *)"),
};
