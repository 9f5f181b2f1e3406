import { pack, unpack } from "@foldfarm/core";
import { builtFile } from "../engines/built.ts";
import { guardEngine } from "../engines/guard.ts";
import { sidecarLearner } from "../engines/sidecar/client.ts";
import { pythonLaunch } from "../engines/sidecar/launch.ts";
import type { Learner } from "../learner.ts";
import { checkResults } from "../plugins/checks.ts";
import { ESTIMATOR, estimatorFile, findCaller } from "./caller.ts";
import type { EstimatorParams } from "./params.ts";

interface Saved {
  readonly code: string;
  readonly model: Uint8Array;
}

/** Python keeps the modules that it has once imported, so each version of the caller's code gets its own process. */
function sidecarFor(code: string): Learner<object> {
  const { program, path } = findCaller();
  const launch = pythonLaunch("the estimator", builtFile("caller_estimator.py"), `${code} ${path}`);
  return sidecarLearner({ ...launch, program, env: { ...launch.env, PYTHONPATH: path } });
}

export const learner: Learner<EstimatorParams> = checkResults(
  ESTIMATOR,
  guardEngine({
    async fit(request) {
      const { $estimator: digest, ...changes } = request.params;
      const [code] = digest.split("-");
      const fit = await sidecarFor(code).fit({
        ...request,
        params: { file: estimatorFile(digest), changes },
      });
      return { ...fit, model: pack({ code, model: new Uint8Array(fit.model) } satisfies Saved) };
    },
    load(bytes) {
      const { code, model } = unpack<Saved>(bytes);
      return sidecarFor(code).load(model);
    },
  }),
);
