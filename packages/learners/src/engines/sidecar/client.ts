import type { Fit, Learner } from "../../learner.ts";
import { withThreads } from "./launch.ts";
import { Sidecar, type Launch } from "./process.ts";

let nextModelId = 0;

/**
 * A learner that forwards every call to a sidecar. If the sidecar crashes, a loaded model is loaded into a
 * new one when it is next used.
 */
export function sidecarLearner<Params>(launch: Launch): Learner<Params> {
  return {
    fit: (request) => Sidecar.for(withThreads(launch, request.threads)).call<Fit>({ action: "fit", request }),
    async load(model) {
      const id = nextModelId++;
      async function hold(): Promise<Sidecar> {
        const sidecar = Sidecar.for(withThreads(launch));
        await sidecar.call({ action: "load", id, model });
        sidecar.models.add(id);
        return sidecar;
      }
      let holder = await hold();
      return {
        async predict(rows) {
          if (rows.rows === 0) return new Float64Array(0);
          if (!holder.models.has(id)) holder = await hold();
          return holder.call<Float64Array>({ action: "predict", id, rows });
        },
        async dispose() {
          if (holder.models.delete(id)) await holder.call({ action: "dispose", id });
        },
      };
    },
  };
}
