import { types } from "node:util";
import { InputError, pack, unpack } from "@foldfarm/core";
import { predictionWidth } from "../goal.ts";
import type { Goal, Learner } from "../learner.ts";

interface Saved {
  readonly goal: Goal;
  readonly model: Uint8Array;
}

/** This is generous, because a plug-in may compute its probabilities in 32-bit floats. */
const SUM_TOLERANCE = 1e-4;

function faultOf(values: Float64Array, rows: number, goal: Goal): string | undefined {
  const width = predictionWidth(goal);
  if (values.length !== rows * width) {
    return `${values.length} values for ${rows} rows. It must give ${width} for each row`;
  }
  if (!values.every(Number.isFinite)) return "values that are not finite numbers";
  for (let row = 0; goal.kind === "classification" && row < rows; row++) {
    const shares = values.subarray(row * width, (row + 1) * width);
    const sum = shares.reduce((total, share) => total + share);
    if (Math.abs(sum - 1) > SUM_TOLERANCE || shares.some((share) => share < 0)) {
      return `[${shares.join(", ")}] for a row. It must give probabilities that sum to 1`;
    }
  }
  return undefined;
}

/**
 * Wraps a plug-in to check its results. A malformed one is then reported under the plug-in's name, and never
 * reaches a blend.
 */
export function checkResults<Params>(name: string, learner: Learner<Params>): Learner<Params> {
  return {
    async fit(request) {
      const fit = await learner.fit(request);
      if (!types.isUint8Array(fit?.model)) {
        throw new InputError(
          `"fit" of the plug-in "${name}" must return { model }, with the model as a Uint8Array.`,
        );
      }
      return {
        ...fit,
        model: pack({ goal: request.goal, model: new Uint8Array(fit.model) } satisfies Saved),
      };
    },
    async load(bytes) {
      const saved = unpack<Saved>(bytes);
      // The copy starts at offset 0 of its own buffer, so the plug-in can view it as any typed array.
      const model = await learner.load(new Uint8Array(saved.model));
      return {
        async predict(table) {
          const values = Float64Array.from(await model.predict(table));
          const fault = faultOf(values, table.rows, saved.goal);
          if (fault) throw new InputError(`The plug-in "${name}" predicted ${fault}.`);
          return values;
        },
        dispose: () => model.dispose?.(),
      };
    },
  };
}
