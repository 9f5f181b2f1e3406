import { serve } from "../engines/sidecar/serve.ts";
import { tf } from "./node-backend.ts";
import { networkLearner } from "./training.ts";

serve(networkLearner(tf));
