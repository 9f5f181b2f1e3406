import { checkedFunctions } from "../engines/boosting/native.ts";
import { loadLibrary } from "../engines/library.ts";

const bind = checkedFunctions(await loadLibrary("xgboost"), "XGBoost", "XGBGetLastError");

/**
 * The functions that we use from xgboost/c_api.h. They copy their inputs. The caller must free handles. Any
 * other pointer that they return belongs to the library, and is valid only until the next call.
 */
export const api = {
  createMatrix: bind("XGDMatrixCreateFromMat(const float *, uint64_t, uint64_t, float, _Out_ void **)"),
  setFloats: bind("XGDMatrixSetFloatInfo(void *, const char *, const float *, uint64_t)"),
  setStrings: bind("XGDMatrixSetStrFeatureInfo(void *, const char *, const char **, uint64_t)"),
  freeMatrix: bind("XGDMatrixFree(void *)"),
  createBooster: bind("XGBoosterCreate(void **, uint64_t, _Out_ void **)"),
  setParam: bind("XGBoosterSetParam(void *, const char *, const char *)"),
  update: bind("XGBoosterUpdateOneIter(void *, int, void *)"),
  evaluate: bind("XGBoosterEvalOneIter(void *, int, void **, const char **, uint64_t, _Out_ const char **)"),
  slice: bind("XGBoosterSlice(void *, int, int, int, _Out_ void **)"),
  featureScores: bind(
    "XGBoosterFeatureScore(void *, const char *, _Out_ uint64_t *, _Out_ void **, _Out_ uint64_t *, _Out_ void **, _Out_ void **)",
  ),
  save: bind("XGBoosterSaveModelToBuffer(void *, const char *, _Out_ uint64_t *, _Out_ void **)"),
  load: bind("XGBoosterLoadModelFromBuffer(void *, const void *, uint64_t)"),
  predict: bind(
    "XGBoosterPredictFromDMatrix(void *, void *, const char *, _Out_ void **, _Out_ uint64_t *, _Out_ void **)",
  ),
  freeBooster: bind("XGBoosterFree(void *)"),
};
