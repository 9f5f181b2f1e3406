import { InputError, type Predictions, type Target, toLogScale } from "@foldfarm/core";
import { combine, type Combiner } from "./combiner.ts";
import { calibrate, type Decision } from "./decision.ts";
import { blendSigmas } from "./sigma.ts";

/** All that is needed to predict from members' predictions. It is plain JSON, and saved as it is. */
export interface Blend {
  /** The members that are used, in the order of the combiner's lists. */
  readonly members: readonly string[];
  readonly combiner: Combiner;
  /** The combiner works on log(1 + value). */
  readonly logScale?: true;
  /**
   * The outputs that are never negative in the training rows. Negative predictions for them are raised to 0.
   */
  readonly neverNegative?: readonly number[];
  /** Each member's weight in the variance, where the blend gives a sigma. */
  readonly sigmaWeights?: readonly number[];
  readonly decision: Decision;
}

function fromLogScale(values: Float64Array): Float64Array {
  return values.map((value) => Math.expm1(Math.max(value, 0)));
}

export function outputsNeverNegative({ task, values }: Target): number[] {
  if (task.kind !== "regression") return [];
  const width = task.outputs.length;
  return [...task.outputs.keys()].filter((output) =>
    values.every((value, at) => value >= 0 || at % width !== output),
  );
}

export function withoutNegatives(
  values: Float64Array,
  outputs: number,
  which: readonly number[] = [],
): Float64Array {
  const raised = which.length > 0 ? values.slice() : values;
  for (const output of which) {
    for (let at = output; at < raised.length; at += outputs) if (raised[at] < 0) raised[at] = 0;
  }
  return raised;
}

/** Flags the rows that every one of `members` has scored. Undefined if no member leaves any row out. */
export function scoredByAll(members: readonly Predictions[]): Uint8Array | undefined {
  const masks = members.flatMap(({ scored }) => (scored ? [scored] : []));
  return masks.length > 0 ? masks.reduce((all, mask) => all.map((flag, row) => flag & mask[row])) : undefined;
}

/** A blend without its decision rule. */
export type Blending = Omit<Blend, "decision">;

export function combineMembers(blend: Blending, predictions: ReadonlyMap<string, Predictions>): Predictions {
  const members = blend.members.map((name, at) => {
    const member = predictions.get(name);
    if (member && (member.sigma || !blend.sigmaWeights?.[at])) return member;
    throw new InputError(
      `The blend needs ${member ? "sigmas" : "predictions"} from the member ${JSON.stringify(name)}. Supply them.`,
    );
  });
  const { rows, outputs } = members[0];
  checkShapes(blend.members, members, rows, outputs);
  const inputs = members.map(({ values }) => values);
  const values = blend.logScale
    ? fromLogScale(combine(blend.combiner, inputs.map(toLogScale)))
    : combine(blend.combiner, inputs);
  const scored = scoredByAll(members);
  const sigma = blendSigmas(
    members.map((member) => member.sigma),
    blend.sigmaWeights ?? [],
  );
  return { rows, outputs, values: withoutNegatives(values, outputs, blend.neverNegative), sigma, scored };
}

/**
 * Blends the members' predictions. Each row is computed on its own, so the result is the same however the
 * rows are batched.
 */
export function applyBlend(blend: Blend, predictions: ReadonlyMap<string, Predictions>): Predictions {
  const { rows, outputs, scored, ...combined } = combineMembers(blend, predictions);
  return { rows, outputs, ...calibrate(blend.decision, combined, outputs), ...(scored && { scored }) };
}

export function checkShapes(
  names: readonly string[],
  members: readonly Predictions[],
  rows: number,
  outputs: number,
): void {
  const odd = members.findIndex((member) => member.rows !== rows || member.outputs !== outputs);
  if (odd < 0) return;
  throw new InputError(
    `The member ${JSON.stringify(names[odd])} has ${members[odd].rows} × ${members[odd].outputs} predictions, ` +
      `and the blend needs ${rows} × ${outputs}. Use predictions of the same rows and classes.`,
  );
}
