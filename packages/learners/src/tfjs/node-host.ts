import { createRequire } from "node:module";
import util from "node:util";
import { serve } from "../engines/sidecar/serve.ts";
import { tfjsNodeFolder } from "../engines/tfjs-node.ts";
import type { TensorFlow } from "./network.ts";
import { networkLearner } from "./training.ts";

// tfjs-node still calls these, which Node 23 removed.
Object.assign(util, {
  isArray: Array.isArray,
  isNullOrUndefined: (value: unknown) => value === null || value === undefined,
});

serve(networkLearner(createRequire(import.meta.url)(tfjsNodeFolder()) as TensorFlow));
