import type { Fold, Predictions, Table, Target } from "@foldfarm/core";
import type { Decision } from "@foldfarm/ensemble";
import type { Hash, IntervalInsights } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { calibrateBlend } from "@foldfarm/serving";
import type { Blobs, JobKind } from "../job-kind.ts";
import type { Ties } from "../shared/inputs.ts";
import { foldColumns } from "../shared/output-tables.ts";
import { withTies } from "../shared/read-examples.ts";

export interface CalibrateJob {
  params: { decision: Decision; logScale: boolean };
  inputs: Ties & { target: Hash; oof: Hash; folds: Hash[]; features?: { layout: Hash; table: Hash } };
  blobs: { calibration: Hash };
  facts: { intervals?: IntervalInsights };
}

/** A stacked member's table has its bases' predictions after the layout's columns. Those are left out. */
async function readFeatures(
  layout: Hash,
  table: Hash,
  blobs: Blobs,
): Promise<{ layout: Hash; table: Table }> {
  const { rows, columns } = await blobs.read<Table>(table);
  const { length } = (await blobs.read<Layout>(layout)).columns;
  return { layout, table: { rows, columns: columns.slice(0, length) } };
}

/** Learns from a blend's out-of-fold errors how wide new rows' intervals, or how large their label sets, must be. */
export const calibrate: JobKind<CalibrateJob> = {
  version: 2,
  role: "aggregator",
  async run({ params, inputs }, blobs) {
    const { features } = inputs;
    const oof = await blobs.read<Predictions>(inputs.oof);
    const folds = await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash)));
    const { calibration, insights } = await calibrateBlend({
      ...params,
      oof,
      target: await withTies(await blobs.read<Target>(inputs.target), inputs, blobs),
      folds: foldColumns(folds, oof.rows)[0].values as Int32Array,
      isForward: inputs.times !== undefined,
      features: features && (await readFeatures(features.layout, features.table, blobs)),
    });
    return { blobs: { calibration: await blobs.write(calibration) }, facts: { intervals: insights } };
  },
};
