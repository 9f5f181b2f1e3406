import { BUILT_IN_ENGINE, type Settings, type Training } from "@foldfarm/formats";
import { specOf } from "./fold-model.ts";

/** The built-in booster on the columns as they are, for a quick measure of what a table allows. */
export function plainBooster(params: Settings, logTarget = false): Training {
  const { version } = specOf("gbdt");
  return {
    learner: "gbdt",
    version,
    engine: BUILT_IN_ENGINE,
    params,
    transforms: [],
    classWeight: "none",
    logTarget,
  };
}
