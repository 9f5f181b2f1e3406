import * as layers from "@tensorflow/tfjs-layers";
import { serve } from "../engines/sidecar/serve.ts";
import { networkLearner } from "./training.ts";
import { tf } from "./wasm-backend.ts";

serve(networkLearner({ ...tf, ...layers }));
