import { unpack } from "@foldfarm/core";
import type { Learner } from "../learner.ts";
import { fitGbdt } from "./fit.ts";
import { openGbdt, type SavedGbdt } from "./model.ts";
import type { GbdtParams } from "./params.ts";

export const learner: Learner<GbdtParams> = {
  fit: fitGbdt,
  load: (bytes) => openGbdt(unpack<SavedGbdt>(bytes)),
};
