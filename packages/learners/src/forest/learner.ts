import type { Learner } from "../learner.ts";
import { fitForest } from "./fit.ts";
import { loadForest } from "./model.ts";
import type { ForestParams } from "./params.ts";

export const learner: Learner<ForestParams> = { fit: fitForest, load: loadForest };
