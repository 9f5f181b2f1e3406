import { divideFold, type Fold, readGroups } from "@foldfarm/core";
import type { FoldColumns, Hash } from "@foldfarm/formats";
import type { JobKind } from "../job-kind.ts";
import type { Ties } from "../shared/inputs.ts";

export interface InnerFoldsJob {
  params: { rows: number };
  inputs: Pick<Ties, "groups"> & { outer: Hash; folds: Hash[] };
  blobs: Record<`fold${number}`, Hash>;
  facts: { folds: number };
}

/** Divides a fold's training rows again, for the members that a stacked member builds on. */
export const innerFolds: JobKind<InnerFoldsJob> = {
  version: 1,
  role: "worker",
  async run({ params, inputs }, blobs) {
    const [outer, ...folds] = await Promise.all(
      [inputs.outer, ...inputs.folds].map((hash) => blobs.read<Fold>(hash)),
    );
    const together = inputs.groups ? (await blobs.read<FoldColumns>(inputs.groups))[0] : undefined;
    const inner = divideFold(outer, folds, params.rows, together && readGroups(together).ids);
    const written: Record<`fold${number}`, Hash> = {};
    for (const [index, fold] of inner.entries()) written[`fold${index}`] = await blobs.write(fold);
    return { blobs: written, facts: { folds: inner.length } };
  },
};
