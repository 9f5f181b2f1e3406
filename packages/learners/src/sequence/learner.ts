import { requireEngine } from "../engines/require.ts";
import { sidecarLearner } from "../engines/sidecar/client.ts";
import { nativeLaunch, nodeLaunch } from "../engines/sidecar/launch.ts";
import type { Learner } from "../learner.ts";
import type { SequenceParams } from "./params.ts";

const onWasm = sidecarLearner<SequenceParams>(nodeLaunch("sequence-wasm"));

/**
 * Models always predict on WebAssembly, whichever backend trained them, so every machine gives the same
 * answers.
 */
export const learner: Learner<SequenceParams> = {
  async fit(request) {
    if (request.engine === "tfjs-wasm") return onWasm.fit(request);
    await requireEngine("tfjs-node");
    return sidecarLearner<SequenceParams>(nativeLaunch("sequence-node")).fit(request);
  },
  load: (model) => onWasm.load(model),
};
