import { guardEngine } from "../engines/guard.ts";
import { requireEngine } from "../engines/require.ts";
import { sidecarLearner } from "../engines/sidecar/client.ts";
import { nativeLaunch, nodeLaunch } from "../engines/sidecar/launch.ts";
import type { TfjsParams } from "./params.ts";

const onWasm = sidecarLearner<TfjsParams>(nodeLaunch("tfjs-wasm"));

/**
 * Models always predict on WebAssembly, whichever backend trained them, so every machine gives the same
 * answers.
 */
export const learner = guardEngine<TfjsParams>({
  async fit(request) {
    if (request.engine === "tfjs-wasm") return onWasm.fit(request);
    await requireEngine("tfjs-node");
    return sidecarLearner<TfjsParams>(nativeLaunch("tfjs-node")).fit(request);
  },
  load: (model) => onWasm.load(model),
});
