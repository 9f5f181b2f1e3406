import { pack, type Table, unpack } from "@foldfarm/core";
import { decode, view } from "koffi";
import {
  type Adopt,
  type Handle,
  result,
  rowMajor,
  withBothClasses,
  withHandles,
} from "../engines/boosting/native.ts";
import type { BoosterParams } from "../engines/boosting/params.ts";
import { serve } from "../engines/sidecar/serve.ts";
import { trainUntilBest } from "../engines/stopping.ts";
import { predictionWidth } from "../goal.ts";
import type { Dataset, Fit, FitRequest, Goal, Model } from "../learner.ts";
import { PartStopping } from "../part-stopping.ts";
import { api } from "./api.ts";
import { settingsFor, spell } from "./settings.ts";

interface Saved {
  readonly goal: Goal;
  /** XGBoost's own UBJSON format. */
  readonly booster: Uint8Array;
}

const PLAIN_PREDICTION = JSON.stringify({
  type: 0,
  training: false,
  iteration_begin: 0,
  iteration_end: 0,
  strict_shape: false,
});

function matrixOf(table: Table, adopt: Adopt): Handle {
  const { rows, columns } = table;
  const matrix = adopt(result(api.createMatrix, rowMajor(table), rows, columns.length, NaN), api.freeMatrix);
  const types = columns.map(({ kind }) => (kind === "category" ? "c" : "q"));
  api.setStrings(matrix, "feature_type", types, types.length);
  return matrix;
}

function labelledMatrixOf({ features, target, weights }: Dataset, adopt: Adopt): Handle {
  const matrix = matrixOf(features, adopt);
  api.setFloats(matrix, "label", new Float32Array(target), target.length);
  if (weights) api.setFloats(matrix, "weight", new Float32Array(weights), weights.length);
  return matrix;
}

function totalGains(booster: Handle, columns: number): number[] {
  const [count, names, scores] = [[0], [null], [null]];
  api.featureScores(booster, '{"importance_type":"total_gain"}', count, names, [0], [null], scores);
  const gains = new Array<number>(columns).fill(0);
  if (count[0] === 0) return gains;
  const values = new Float32Array(view(scores[0], 4 * count[0]));
  // Only the columns that were split on are listed, as "f0", "f1" and so on.
  (decode(names[0], "const char *", count[0]) as string[]).forEach((name, place) => {
    gains[Number(name.slice(1))] = Math.max(0, values[place]);
  });
  return gains;
}

function save(booster: Handle): Uint8Array {
  const length = [0];
  const bytes = result<Handle>(api.save, booster, '{"format":"ubj"}', length);
  return new Uint8Array(view(bytes, length[0])).slice();
}

function predictMatrix(booster: Handle, matrix: Handle, rows: number, goal: Goal): Float64Array {
  const classes = predictionWidth(goal);
  const output = result<Handle>(api.predict, booster, matrix, PLAIN_PREDICTION, [null], [0]);
  const values = new Float32Array(view(output, 4 * rows * (classes === 2 ? 1 : classes)));
  return classes === 2 ? withBothClasses(values) : new Float64Array(values);
}

function fit(request: FitRequest<BoosterParams>): Fit {
  const { goal, params } = request;
  const settings = settingsFor(request);
  // DART does not stop early. It reweights earlier trees, so cutting the model back to the best round would
  // not give the model that was scored in that round.
  const dropsTrees = Boolean(settings.rate_drop || settings.one_drop);
  return withHandles((adopt) => {
    const train = labelledMatrixOf(request.train, adopt);
    const valid = request.valid && !dropsTrees ? [labelledMatrixOf(request.valid, adopt)] : [];
    const booster = adopt(result(api.createBooster, [train, ...valid], 1 + valid.length), api.freeBooster);
    for (const [name, value] of Object.entries(settings)) api.setParam(booster, name, spell(value));
    const progress = trainUntilBest({
      rounds: request.rounds ?? params.rounds,
      patience: params.patience,
      byParts: PartStopping.of(request),
      predict: () => predictMatrix(booster, valid[0], request.valid!.features.rows, goal),
      step(round) {
        api.update(booster, round, train);
        if (valid.length === 0) return undefined;
        const report = result<string>(api.evaluate, booster, round, valid, ["valid"], 1);
        const score = Number(report.slice(report.lastIndexOf(":") + 1));
        return goal.kind === "regression" ? score ** 2 : score;
      },
    });
    const best = adopt(result(api.slice, booster, 0, progress.rounds, 1), api.freeBooster);
    return {
      model: pack({ goal, booster: save(best) } satisfies Saved),
      importance: totalGains(best, request.train.features.columns.length),
      ...progress,
    };
  });
}

function load(bytes: Uint8Array): Model {
  const saved = unpack<Saved>(bytes);
  const booster = result<Handle>(api.createBooster, null, 0);
  try {
    api.load(booster, saved.booster, saved.booster.length);
  } catch (error) {
    api.freeBooster(booster);
    throw error;
  }
  return {
    predict: (table) =>
      withHandles((adopt) => predictMatrix(booster, matrixOf(table, adopt), table.rows, saved.goal)),
    dispose: () => api.freeBooster(booster),
  };
}

serve({ fit, load });
