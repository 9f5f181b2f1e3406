import { serve } from "../engines/sidecar/serve.ts";
import { tf } from "../tfjs/node-backend.ts";
import { sequenceLearner } from "./training.ts";

serve(sequenceLearner(tf));
