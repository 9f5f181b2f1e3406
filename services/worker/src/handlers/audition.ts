import type { Fold } from "@foldfarm/core";
import { auditioner, loadMetric, selectRows } from "@foldfarm/fitting";
import type { Handler } from "@foldfarm/formats";
import { readExamples } from "./fit.ts";

export const audition: Handler<"audition"> = async ({ params, inputs }, blobs) => {
  const { chosen, candidates, metric, folds, ...training } = params;
  const all = await readExamples(inputs, blobs);
  const rows = inputs.fold === undefined ? undefined : (await blobs.read<Fold>(inputs.fold)).train;
  const meritOf = auditioner({
    training,
    folds,
    metric: await loadMetric(metric),
    examples: rows ? selectRows(all, rows) : all,
  });
  const merits: (number | null)[] = [];
  for (const candidate of candidates) {
    const merit = await meritOf([...chosen, candidate]);
    merits.push(Number.isFinite(merit) ? merit : null);
  }
  return { blobs: {}, facts: { merits } };
};
