import type { Learner } from "../learner.ts";
import { fitGbdt } from "./fit.ts";
import { loadGbdt } from "./model.ts";
import type { GbdtParams } from "./spec.ts";

export const learner: Learner<GbdtParams> = { fit: fitGbdt, load: loadGbdt };
