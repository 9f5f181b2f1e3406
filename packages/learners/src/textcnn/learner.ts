import { allRows, createRng, InputError, pack, type Table, unpack } from "@foldfarm/core";
import {
  commonWords,
  Network,
  NetworkTrainer,
  type NetworkWeights,
  wordHashes,
  wordNumberer,
} from "@foldfarm/text";
import type { Learner } from "../learner.ts";
import { trainInRounds } from "../rounds.ts";
import { fitHead, type Head, predictionsOf } from "./head.ts";
import type { TextCnnParams } from "./params.ts";

interface Saved {
  readonly head: Head;
  readonly words: Int32Array;
  readonly weights: NetworkWeights;
}

function hashesOf({ texts }: Table): ReturnType<typeof wordHashes> {
  if (texts) return wordHashes(texts);
  throw new InputError(
    'The learner "textcnn" reads only text, and this table has none. Make a column "text" under "data.types", or use another learner.',
  );
}

/** Halfway from the earlier average to the latest weights. This evens out the noise of single steps. */
function averaged(latest: NetworkWeights, earlier = latest): NetworkWeights {
  const halfway = (part: keyof NetworkWeights): Float32Array =>
    latest[part].map((weight, at) => (weight + earlier[part][at]) / 2);
  return {
    words: halfway("words"),
    filters: halfway("filters"),
    outputs: halfway("outputs"),
    biases: halfway("biases"),
  };
}

export const learner: Learner<TextCnnParams> = {
  fit(request) {
    const { goal, train, valid, params, seed } = request;
    const rng = createRng(seed);
    const hashes = hashesOf(train.features);
    const words = commonWords(hashes);
    const numbered = wordNumberer(words);
    const validWords = valid && numbered(hashesOf(valid.features));
    const { head, biases, differentiate } = fitHead(goal, train);
    const trainer = new NetworkTrainer(numbered(hashes), words.length, biases, params, rng);
    const order = allRows(train.features.rows);
    const { best, ...fit } = trainInRounds<NetworkWeights>(request, {
      rounds: params.epochs,
      patience: params.patience,
      next(earlier) {
        trainer.learn(rng.shuffle(order), differentiate);
        return averaged(trainer.weights, earlier);
      },
      predict: (weights) => predictionsOf(head, new Network(weights).scoreRows(validWords!)),
    });
    return { model: pack({ head, words, weights: best } satisfies Saved), ...fit };
  },

  load(bytes) {
    const { head, words, weights } = unpack<Saved>(bytes);
    const [network, numbered] = [new Network(weights), wordNumberer(words)];
    return { predict: (table) => predictionsOf(head, network.scoreRows(numbered(hashesOf(table)))) };
  },
};
