import { interleave, pack, unpack } from "@foldfarm/core";
import { type Handle, result, rowMajor, withBothClasses, withHandles } from "../engines/boosting/native.ts";
import type { BoosterParams } from "../engines/boosting/params.ts";
import { serve } from "../engines/sidecar/serve.ts";
import { trainUntilBest } from "../engines/stopping.ts";
import { predictionWidth } from "../goal.ts";
import type { Dataset, Fit, FitRequest, Goal, Model } from "../learner.ts";
import { PartStopping } from "../part-stopping.ts";
import { ALL_ROUNDS, api, FLOAT32, GAIN_IMPORTANCE, NORMAL_PREDICTION, ROW_MAJOR } from "./api.ts";
import { settingsFor, spell } from "./settings.ts";

interface Saved {
  readonly goal: Goal;
  /** LightGBM's own text format. */
  readonly booster: string;
}

/**
 * The first buffer is large enough for most models, because a second try would serialise the whole model
 * again.
 */
const FIRST_BUFFER_BYTES = 32 << 20;
const FIRST_VALIDATION_SET = 1;

function save(booster: Handle, rounds: number, room = FIRST_BUFFER_BYTES): string {
  const [buffer, needed] = [Buffer.allocUnsafe(room), [0]];
  api.save(booster, 0, rounds, GAIN_IMPORTANCE, room, needed, buffer);
  return needed[0] > room ? save(booster, rounds, needed[0]) : buffer.toString("utf8", 0, needed[0] - 1);
}

/** LightGBM keeps the validation rows' predictions up to date, one class after another. */
function validationPredictions(booster: Handle, rows: number, goal: Goal): Float64Array {
  const classes = predictionWidth(goal);
  const values = new Float64Array(rows * (classes === 2 ? 1 : classes));
  api.currentPredictions(booster, FIRST_VALIDATION_SET, [0], values);
  if (classes === 2) return withBothClasses(values);
  return interleave(Array.from({ length: classes }, (_, at) => values.subarray(at * rows, (at + 1) * rows)));
}

function fit(request: FitRequest<BoosterParams>): Fit {
  const { goal, params } = request;
  const settings = settingsFor(request);
  const text = spell(settings);
  const width = request.train.features.columns.length;
  return withHandles((adopt) => {
    function datasetOf({ features, target, weights }: Dataset, binsFrom: Handle | null): Handle {
      const { rows } = features;
      const dataset = adopt(
        result(api.createDataset, rowMajor(features), FLOAT32, rows, width, ROW_MAJOR, text, binsFrom),
        api.freeDataset,
      );
      api.setField(dataset, "label", new Float32Array(target), rows, FLOAT32);
      if (weights) api.setField(dataset, "weight", new Float32Array(weights), rows, FLOAT32);
      return dataset;
    }
    const train = datasetOf(request.train, null);
    // DART does not stop early. It reweights earlier trees, so cutting the model back to the best round would
    // not give the model that was scored in that round.
    const valid = request.valid && settings.boosting !== "dart" ? datasetOf(request.valid, train) : undefined;
    const booster = adopt(result(api.createBooster, train, text), api.freeBooster);
    if (valid) api.addValid(booster, valid);
    // A round that finds no split adds no trees, so the model may hold fewer rounds than were run.
    let held = 0;
    const progress = trainUntilBest({
      rounds: request.rounds ?? params.rounds,
      patience: params.patience,
      byParts: PartStopping.of(request),
      predict: () => validationPredictions(booster, request.valid!.features.rows, goal),
      step() {
        api.update(booster, [0]);
        return valid ? result<number>(api.evaluate, booster, FIRST_VALIDATION_SET, [0]) : undefined;
      },
      keep: () => (held = result(api.roundsHeld, booster)),
    });
    const gains = new Float64Array(width);
    api.importance(booster, held, GAIN_IMPORTANCE, gains);
    return {
      model: pack({ goal, booster: save(booster, held) } satisfies Saved),
      importance: [...gains],
      ...progress,
    };
  });
}

function load(bytes: Uint8Array): Model {
  const saved = unpack<Saved>(bytes);
  const classes = predictionWidth(saved.goal);
  const booster = result<Handle>(api.load, saved.booster, [0]);
  return {
    predict(table) {
      const values = new Float64Array(table.rows * (classes === 2 ? 1 : classes));
      const matrix = [rowMajor(table), FLOAT32, table.rows, table.columns.length, ROW_MAJOR];
      api.predict(booster, ...matrix, NORMAL_PREDICTION, 0, ALL_ROUNDS, "num_threads=1", [0], values);
      return classes === 2 ? withBothClasses(values) : values;
    },
    dispose: () => api.freeBooster(booster),
  };
}

serve({ fit, load });
