import { pack, unpack, type Column } from "@foldfarm/core";
import { constantModel, priorOf } from "../constant/learner.ts";
import { fitTargetScale, standardise, type TargetScale } from "../dense/target.ts";
import type { Dataset, Goal, Learner } from "../learner.ts";

type Saved =
  { readonly constant: Float64Array } | { readonly model: Uint8Array; readonly scale: TargetScale };

const UNSCALED: TargetScale = { mean: 0, deviation: 1 };

function varies(column: Column): boolean {
  const values = column.kind === "numeric" ? column.values : column.codes;
  return values.some((value) => value !== values[0] && !Object.is(value, values[0]));
}

function hasSomethingToLearn({ features, target, weights }: Dataset): boolean {
  const counted = weights ? target.filter((_, row) => weights[row] > 0) : target;
  return counted.some((value) => value !== counted[0]) && features.columns.some(varies);
}

/**
 * Boosters store targets as 32-bit floats, and ignore gains below a fixed threshold. A target whose offset or
 * scale would suffer from that is standardised. Any other is left alone, so that results equal those of the
 * library's Python package.
 */
function scaleForFloats(goal: Goal, train: Dataset): TargetScale {
  const scale = fitTargetScale(goal, train);
  const { mean, deviation } = scale;
  return Math.abs(mean) > 1e3 * deviation || deviation < 1e-2 || deviation > 1e12 ? scale : UNSCALED;
}

/**
 * Wraps an engine's learner to handle two kinds of training set that libraries handle badly.
 * - If the target or all of the columns are constant, the library is not called, and the model predicts the
 *   prior.
 * - An extreme regression target is standardised, if `mayRescale` says that the parameters allow it.
 */
export function guardEngine<Params>(
  learner: Learner<Params>,
  mayRescale: (params: Params) => boolean = () => false,
): Learner<Params> {
  return {
    async fit(request) {
      const { goal, train, valid, params } = request;
      if (!hasSomethingToLearn(train)) {
        return { model: pack({ constant: priorOf(goal, train) } satisfies Saved) };
      }
      const scale = mayRescale(params) ? scaleForFloats(goal, train) : UNSCALED;
      const rescale = (data: Dataset): Dataset => ({ ...data, target: standardise(data.target, scale) });
      const fit = await learner.fit({ ...request, train: rescale(train), valid: valid && rescale(valid) });
      return {
        ...fit,
        model: pack({ model: new Uint8Array(fit.model), scale } satisfies Saved),
        partPredictions: fit.partPredictions?.map((value) => scale.mean + scale.deviation * value),
        curve: fit.curve?.map((loss) => loss * scale.deviation ** 2),
      };
    },
    async load(bytes) {
      const saved = unpack<Saved>(bytes);
      if ("constant" in saved) return constantModel(saved.constant);
      const { mean, deviation } = saved.scale;
      const model = await learner.load(saved.model);
      return {
        predict: async (rows) => (await model.predict(rows)).map((value) => mean + deviation * value),
        dispose: () => model.dispose?.(),
      };
    },
  };
}
