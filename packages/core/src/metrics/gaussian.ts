import { InputError, suggest } from "../errors.ts";
import { outputCount, type Target } from "../task.ts";
import { mean } from "../vectors.ts";
import type { DistributionMetric } from "./metric.ts";
import { columnMeans, meanErrors } from "./regression.ts";

/**
 * Each list has one entry for each output. If it is shorter, its last entry applies to the remaining outputs.
 */
interface Options {
  readonly weights?: readonly number[];
  readonly ideal?: readonly number[];
  /** One mean and deviation for all outputs together. */
  readonly pooled?: true;
  readonly unclipped?: true;
}

const NAME = "gaussian_ll";
const OPTION_NAMES = ["weights", "ideal", "pooled", "unclipped"];
/** The default ideal sigma, as a share of the reference deviation. */
const IDEAL_SHARE = 1e-3;
/**
 * The smallest sigma that is scored, as a share of the ideal sigma. It keeps the score finite when a sigma is
 * 0.
 */
const LEAST_SIGMA_SHARE = 1e-9;

function parseOption(name: string, text: string): [string, readonly number[] | true] {
  const [key, ...rest] = text.split("=");
  const refusal = `The metric ${JSON.stringify(name)} cannot have ${JSON.stringify(text)}.`;
  if (!OPTION_NAMES.includes(key)) throw new InputError(`${refusal} ${suggest(key, OPTION_NAMES)}`);
  if (key === "pooled" || key === "unclipped") {
    if (rest.length > 0) throw new InputError(`${refusal} Write "${key}" with no value.`);
    return [key, true];
  }
  const list = rest.join("=").split(",").map(Number);
  if (list.every((value) => value > 0 && value < Infinity)) return [key, list];
  throw new InputError(`${refusal} Give positive numbers, as in "${key}=2,1".`);
}

const forOutput = (list: readonly number[], output: number): number =>
  list[Math.min(output, list.length - 1)];

/** For each output: the prediction that scores 0, and the sigma with which the truth scores 1. */
function references(options: Options, target: Target): { mean: number; deviation: number; ideal: number }[] {
  const pool = (values: number[]): number[] => (options.pooled ? values.fill(mean(values)) : values);
  const means = pool(columnMeans(target.values, target));
  const constant = target.values.map((_, at) => means[at % means.length]);
  return pool(meanErrors(constant, target, "squared")).map((variance, output) => ({
    mean: means[output],
    deviation: Math.sqrt(variance),
    ideal: options.ideal ? forOutput(options.ideal, output) : IDEAL_SHARE * Math.sqrt(variance),
  }));
}

function objectTo(options: Options, target: Target): string | undefined {
  const outputs = outputCount(target.task);
  const listed = Math.max(options.weights?.length ?? 0, options.ideal?.length ?? 0);
  if (listed > outputs) return `it lists ${listed} values for ${outputs} target columns. Shorten the list.`;
  const scales = references(options, target);
  const at = scales.findIndex(({ deviation, ideal }) => !(ideal < deviation));
  if (at < 0) return undefined;
  return (
    `target column ${at + 1} has a deviation of ${scales[at].deviation}, which is not above its ideal sigma of ` +
    `${scales[at].ideal}. Lower "ideal", or leave out a constant column.`
  );
}

function scorer(options: Options, training: Target): DistributionMetric["ofDistribution"] {
  const scales = references(options, training);
  const shares = scales.map((_, output) => forOutput(options.weights ?? [1], output));
  return (means, sigma, target) => {
    const scores = target.values.map((truth, at) => {
      const { mean, deviation, ideal } = scales[at % scales.length];
      const naiveLoss = ((truth - mean) / deviation) ** 2 / 2;
      const width = Math.max(sigma[at], LEAST_SIGMA_SHARE * ideal);
      const loss = ((truth - means[at]) / width) ** 2 / 2;
      return (Math.log(deviation / width) + naiveLoss - loss) / (Math.log(deviation / ideal) + naiveLoss);
    });
    const score = mean(columnMeans(scores, target).map((column, at) => column * shares[at])) / mean(shares);
    return options.unclipped ? score : Math.min(Math.max(score, 0), 1);
  };
}

/**
 * `gaussian_ll`, or with options `gaussian_ll:weights=58,1:ideal=1e-6,1e-5:pooled:unclipped`. Each value's
 * log-likelihood is rescaled so that the training mean and deviation score 0, and the truth with the ideal sigma 1.
 */
export function gaussianLikelihood(name: string): DistributionMetric | undefined {
  const [family, ...texts] = name.split(":");
  if (family !== NAME) return undefined;
  const options: Options = Object.fromEntries(texts.map((text) => parseOption(name, text)));
  const traits = {
    name,
    higherIsBetter: true,
    needs: "distribution",
    suits: ["regression"],
    ...(!options.unclipped && { unclipped: `${name}:unclipped` }),
  } as const;
  return {
    ...traits,
    objection: (target) => objectTo(options, target),
    anchor: (training) => ({ ...traits, ofDistribution: scorer(options, training) }),
    ofDistribution: (means, sigma, target) => scorer(options, target)(means, sigma, target),
  };
}
