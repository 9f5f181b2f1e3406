import type { Learner } from "../../learner.ts";
import { guardEngine } from "../guard.ts";
import { requireEngine } from "../require.ts";
import { sidecarLearner } from "../sidecar/client.ts";
import { nativeLaunch } from "../sidecar/launch.ts";
import type { BoosterParams } from "./params.ts";

/**
 * Loads a booster that is called through its C API. `shiftableObjectives` are the objectives under which its
 * regression target may be standardised.
 */
export async function loadNativeBooster(
  engine: string,
  shiftableObjectives: readonly unknown[],
): Promise<Learner<BoosterParams>> {
  await requireEngine(engine);
  return guardEngine(
    sidecarLearner<BoosterParams>(nativeLaunch(engine)),
    (params) => !("objective" in params) || shiftableObjectives.includes(params.objective),
  );
}
