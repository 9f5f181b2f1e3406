import {
  createRng,
  ensembleSettings,
  findMetric,
  type Metric,
  softmaxRows,
  stratifiedFolds,
  type Target,
} from "@foldfarm/core";
import type { Member } from "./intake.ts";
import { Pool } from "./pool.ts";
import type { BlendInput } from "./procedure.ts";
import { range } from "./vectors.ts";

export interface Synthetic {
  readonly members: Member[];
  readonly target: Target;
}

export function member(name: string, values: Float64Array, outputs: number, sigma?: Float64Array): Member {
  return { name, oof: { rows: values.length / outputs, outputs, values, ...(sigma && { sigma }) } };
}

/** Members see the true log-odds through noises of the given sizes. With a noise of 0 a member is the best possible. */
export function classRows(
  rows: number,
  shares: readonly number[],
  noises: readonly number[],
  seed = 1,
): Synthetic {
  const rng = createRng(seed);
  const classes = shares.length;
  const logits = new Float64Array(rows * classes).map(
    (_, at) => Math.log(shares[at % classes]) + 1.5 * rng.normal(),
  );
  const chances = softmaxRows(logits.slice(), classes);
  const values = new Float64Array(rows).map((_, row) => {
    let label = 0;
    for (let left = rng.uniform(); label < classes - 1 && (left -= chances[row * classes + label]) > 0;)
      label++;
    return label;
  });
  const blur = (noise: number): Float64Array =>
    softmaxRows(
      logits.map((logit) => logit + noise * rng.normal()),
      classes,
    );
  return {
    target: {
      task: { kind: classes === 2 ? "binary" : "ordinal", classes: range(classes).map(String) },
      values,
    },
    members: noises.map((noise, at) => member(`m${at}`, blur(noise), classes)),
  };
}

/** Positive targets. Each member's errors are independent, with the given deviation. */
export function valueRows(rows: number, outputs: number, noises: readonly number[], seed = 1): Synthetic {
  const rng = createRng(seed);
  const values = new Float64Array(rows * outputs).map(() => 100 + 10 * rng.normal());
  return {
    target: { task: { kind: "regression", outputs: range(outputs).map(String) }, values },
    members: noises.map((noise, at) =>
      member(
        `m${at}`,
        values.map((value) => value + noise * rng.normal()),
        outputs,
      ),
    ),
  };
}

export function inputOf(rows: Synthetic, metric: string | Metric, settings: object = {}): BlendInput {
  return {
    ...rows,
    folds: stratifiedFolds(rows.target, 5, 1),
    metric: typeof metric === "string" ? findMetric(metric) : metric,
    settings: ensembleSettings.parse(settings),
  };
}

export const poolOf = ({ target, members }: Synthetic): Pool =>
  new Pool(
    target,
    members.map(({ oof }) => oof.values),
  );

export const byName = ({ members }: Pick<BlendInput, "members">) =>
  new Map(members.map(({ name, oof }) => [name, oof]));
