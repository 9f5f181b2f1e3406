import { BUILT_IN_ENGINE, type Settings, type Training } from "@foldfarm/formats";
import { specOf } from "./fold-model.ts";

/** Settings for the built-in booster with no transforms, to measure quickly how predictable a target is. */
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
