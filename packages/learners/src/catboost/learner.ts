import type { BoosterParams } from "../engines/boosting/params.ts";
import { userSettings, type Settings } from "../engines/boosting/settings.ts";
import { builtFile } from "../engines/built.ts";
import { guardEngine } from "../engines/guard.ts";
import { requireEngine } from "../engines/require.ts";
import { sidecarLearner } from "../engines/sidecar/client.ts";
import { pythonLaunch } from "../engines/sidecar/launch.ts";
import type { FitRequest, Learner } from "../learner.ts";

const DEFAULTS = { learning_rate: 0.08, depth: 7 };
/** Losses for which adding a constant to the target adds it to the predictions. */
const SHIFTABLE_LOSS = /^(RMSE|MAE|Quantile|Expectile)/;

function settingsFor(request: FitRequest<BoosterParams>): Settings {
  const { params, rounds = params.rounds, seed, valid } = request;
  return {
    ...DEFAULTS,
    ...userSettings(request, "loss_function"),
    iterations: rounds,
    random_seed: seed,
    ...(valid && { early_stopping_rounds: params.patience }),
  };
}

export async function loadCatboost(): Promise<Learner<BoosterParams>> {
  await requireEngine("catboost");
  const python = sidecarLearner<Settings>(pythonLaunch("catboost", builtFile("catboost_learner.py")));
  return guardEngine<BoosterParams>(
    {
      fit: (request) => python.fit({ ...request, params: settingsFor(request) }),
      load: (model) => python.load(model),
    },
    ({ loss_function = "RMSE" }) => SHIFTABLE_LOSS.test(loss_function as string),
  );
}
