import {
  allRows,
  gather,
  lossOfError,
  mean,
  outputCount,
  type Predictions,
  relativeError,
  selectTarget,
  type Target,
  targetWidth,
} from "@foldfarm/core";
import { commonScale, PredictionMean, predictionsBeatChance } from "@foldfarm/ensemble";
import type { Hash, MetricFacts } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import type { Parts, Ties } from "../shared/inputs.ts";
import { memoryToHold } from "../shared/memory.ts";
import { withTies } from "../shared/read-examples.ts";
import { addParts } from "../shared/read-predictions.ts";

export interface MixJob {
  params: { share: number };
  inputs: { into: Hash; joining: Hash };
  blobs: { predictions: Hash };
  facts: None;
}

export interface CompareJob {
  params: { metric: MetricFacts };
  inputs: Pick<Ties, "groups"> & { target: Hash; contender: Parts; rival?: Hash };
  blobs: None;
  /** `blendLoss` is the loss of the best mixture of the two, and `share` is the contender's weight in it. */
  facts: {
    loss: number;
    rivalLoss: number;
    standardError: number;
    blendLoss: number;
    share: number;
    /** The least loss that a mixture might have on other rows, if the contender was unlucky by one standard error here. */
    hopefulLoss: number;
    beatsChance: boolean;
  };
}

const LEAST_PROBABILITY = 1e-7;
const SHARES = [0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 1];

/** Computes each row's weighted loss. The loss is smooth, because a metric of labels is too noisy for close calls. */
function rowLosses(target: Target, metric: MetricFacts): (values: Float64Array) => Float64Array {
  const outputs = outputCount(target.task);
  const { toScale: scale } = commonScale(target, metric.logScale);
  const truth = scale(target.values);
  const isRegression = target.task.kind === "regression";
  const weights = target.weights ?? new Float64Array(truth.length / targetWidth(target.task)).fill(1);
  const meanWeight = mean(weights);
  return (predicted) => {
    const values = scale(predicted);
    const lossOf = (row: number): number => {
      if (!isRegression) return -Math.log(Math.max(values[row * outputs + truth[row]], LEAST_PROBABILITY));
      let sum = 0;
      for (let at = row * outputs; at < (row + 1) * outputs; at++)
        sum += metric.relativeTo
          ? relativeError(values[at], truth[at], metric.relativeTo)
          : lossOfError(values[at] - truth[at], metric.loss);
      return sum / outputs;
    };
    return weights.map((weight, row) => (lossOf(row) * weight) / meanWeight);
  };
}

function mixed(into: Float64Array, joining: Float64Array, share: number): Float64Array {
  return joining.map((value, at) => share * value + (1 - share) * into[at]);
}

/** Takes the weighted mean of two sets of predictions, with the weight `share` on `joining`. */
export const mix: JobKind<MixJob> = {
  version: 1,
  role: "aggregator",
  async run({ params, inputs }, blobs) {
    const [into, joining] = await Promise.all(
      [inputs.into, inputs.joining].map((hash) => blobs.read<Predictions>(hash)),
    );
    return {
      blobs: {
        predictions: await blobs.write({ ...into, values: mixed(into.values, joining.values, params.share) }),
      },
      facts: {},
    };
  },
};

/** Compares the losses of two sets of predictions, row by row, on the rows that both cover. */
export const compare: JobKind<CompareJob> = {
  version: 3,
  role: "aggregator",
  // The contender's parts are read one at a time, into a mean that is as large as the rival's predictions.
  memory: async ({ inputs: { contender, ...others } }, clues) =>
    2 * (await memoryToHold([others, contender[0]], clues)),
  async run({ params, inputs }, blobs) {
    const target = await withTies(await blobs.read<Target>(inputs.target), inputs, blobs);
    const outputs = outputCount(target.task);
    const total = target.values.length / targetWidth(target.task);
    const contender = (
      await addParts(new PredictionMean(total, outputs, params.metric.logScale), inputs.contender, blobs)
    ).result();
    const rival = inputs.rival === undefined ? contender : await blobs.read<Predictions>(inputs.rival);

    const rows = allRows(total).filter((row) => contender.scored?.[row] !== 0 && rival.scored?.[row] !== 0);
    const lossesOf = rowLosses(selectTarget(target, rows), params.metric);
    const [ours, theirs] = [contender, rival].map(({ values }) => gather(values, rows, outputs));
    const [losses, rivalLosses] = [ours, theirs].map(lossesOf);
    const gap = mean(losses) - mean(rivalLosses);
    const variance = mean(losses.map((loss, row) => (loss - rivalLosses[row] - gap) ** 2));
    const mixtures = SHARES.map((share) => {
      if (share === 1) return mean(losses);
      return mean(share === 0 || rival === contender ? rivalLosses : lossesOf(mixed(theirs, ours, share)));
    });
    const blendLoss = Math.min(...mixtures);
    const standardError = Math.sqrt(variance / rows.length);
    return {
      blobs: {},
      facts: {
        loss: mean(losses),
        rivalLoss: mean(rivalLosses),
        standardError,
        blendLoss,
        share: SHARES[mixtures.indexOf(blendLoss)],
        hopefulLoss: Math.min(...mixtures.map((loss, at) => loss - SHARES[at] * standardError)),
        beatsChance: [contender, rival].some((each) => predictionsBeatChance(each, target)),
      },
    };
  },
};
