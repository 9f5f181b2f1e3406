import { compress } from "./compress.ts";
import { log } from "./log.ts";
import { rescale } from "./rescale.ts";
import { residual } from "./residual.ts";
import { series } from "./series.ts";
import type { TargetTransform } from "./transform.ts";

/** Every transform of the target. They are applied in this order, and undone in reverse. */
export const targetTransforms: readonly TargetTransform[] = [log, compress, residual, rescale, series];
