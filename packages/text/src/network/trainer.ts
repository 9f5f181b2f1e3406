import type { Rng } from "@foldfarm/core";
import { extendHash } from "../ngrams/key-index.ts";
import { FILTERS, LONGEST_INPUT, Network, type NetworkWeights, WINDOW_WIDTH, WORD_WIDTH } from "./network.ts";
import { FIRST_WORD, type Sequences, UNKNOWN_WORD } from "./sequences.ts";

export interface NetworkSettings {
  readonly learningRate: number;
  /** The shares of words, and of filters' responses, that are hidden from the network at each step. */
  readonly wordDropout: number;
  readonly dropout: number;
}

/** Turns a row's scores, in place, into the derivatives of its weighted loss. */
export type Differentiate = (scores: Float64Array, row: number) => void;

/** Most words are seen in few rows, so their vectors move faster than the other weights. */
const WORD_RATE = 3;
const BIAS_RATE = 0.06;

/** Trains a network one row at a time by AdaGrad, with one step size for each word, filter and response. */
export class NetworkTrainer {
  private readonly network: Network;
  /** The sums of squared gradients so far. They start above zero, which limits the first steps. */
  private readonly squares: Record<"words" | "filters" | "outputs", Float32Array>;
  private readonly responseGradient: Float32Array;
  private readonly vectorGradient = new Float32Array(LONGEST_INPUT * WORD_WIDTH);
  private readonly isTouched = new Uint8Array(LONGEST_INPUT);
  private draws: number;

  constructor(
    private readonly sequences: Sequences,
    knownWords: number,
    biases: readonly number[],
    private readonly settings: NetworkSettings,
    rng: Rng,
  ) {
    const random = (length: number, deviation: number): Float32Array =>
      new Float32Array(length).map(() => deviation * rng.normal());
    const [words, responses] = [FIRST_WORD + knownWords, sequences.length * FILTERS];
    this.network = new Network({
      words: random(words * WORD_WIDTH, 0.05),
      filters: random(WINDOW_WIDTH * FILTERS, 1 / Math.sqrt(WINDOW_WIDTH)),
      outputs: random(responses * biases.length, 0.05),
      biases: Float32Array.from(biases),
    });
    this.squares = {
      words: new Float32Array(words).fill(0.01),
      filters: new Float32Array(FILTERS).fill(0.001),
      outputs: new Float32Array(responses).fill(0.1),
    };
    this.responseGradient = new Float32Array(responses);
    this.draws = rng.below(2 ** 31);
  }

  /** The weights as they are now. Training goes on changing them. */
  get weights(): NetworkWeights {
    return this.network.weights;
  }

  learn(rows: Iterable<number>, differentiate: Differentiate): void {
    const { network, sequences } = this;
    const { wordDropout, dropout } = this.settings;
    const disguise = (word: number): number => (this.happens(wordDropout) ? UNKNOWN_WORD : word);
    const scores = new Float64Array(network.weights.biases.length);
    for (const row of rows) {
      network.read(sequences, row, disguise);
      for (let unit = 0; unit < network.responses.length; unit++)
        network.responses[unit] *= this.happens(dropout) ? 0 : 1 / (1 - dropout);
      network.score(scores);
      differentiate(scores, row);
      this.updateOutputs(scores);
      for (let column = 0; column < sequences.length; column++) {
        this.updateFilters(column);
        this.updateWords(column);
      }
    }
  }

  /** A hashed counter, since a draw from the seeded generator for every word would take longer than the training. */
  private happens(chance: number): boolean {
    this.draws = (this.draws + 1) | 0;
    return extendHash(extendHash(0, this.draws), 0) >>> 0 < chance * 2 ** 32;
  }

  private updateOutputs(derivatives: Float64Array): void {
    const { responses, weights } = this.network;
    const { learningRate, dropout } = this.settings;
    const count = derivatives.length;
    let meanSquare = 0;
    for (let output = 0; output < count; output++) {
      weights.biases[output] -= BIAS_RATE * learningRate * derivatives[output];
      meanSquare += (derivatives[output] * derivatives[output]) / count;
    }
    for (let unit = 0; unit < responses.length; unit++) {
      const response = responses[unit];
      this.responseGradient[unit] = 0;
      if (response === 0) continue;
      const step =
        (learningRate * response) /
        Math.sqrt((this.squares.outputs[unit] += meanSquare * response * response));
      for (let output = 0, at = unit * count; output < count; output++, at++) {
        this.responseGradient[unit] += (derivatives[output] * weights.outputs[at]) / (1 - dropout);
        weights.outputs[at] -= step * derivatives[output];
      }
    }
  }

  /** Only the window in which a filter responded most has any gradient. */
  private updateFilters(column: number): void {
    const { places, weights } = this.network;
    const [vectors, { filters }, { vectorGradient }] = [this.network.vectors[column], weights, this];
    for (let filter = 0; filter < FILTERS; filter++) {
      const gradient = this.responseGradient[column * FILTERS + filter];
      if (gradient === 0) continue;
      const place = places[column * FILTERS + filter];
      const start = place * WORD_WIDTH;
      let squares = 0;
      for (let at = start; at < start + WINDOW_WIDTH; at++) squares += vectors[at] * vectors[at];
      const total = (this.squares.filters[filter] += (gradient * gradient * squares) / WINDOW_WIDTH);
      const step = (this.settings.learningRate * gradient) / Math.sqrt(total);
      for (let at = start, weight = filter; at < start + WINDOW_WIDTH; at++, weight += FILTERS) {
        vectorGradient[at] += gradient * filters[weight];
        filters[weight] -= step * vectors[at];
      }
      for (let word = 0; word < WINDOW_WIDTH / WORD_WIDTH; word++) this.isTouched[place + word] = 1;
    }
  }

  private updateWords(column: number): void {
    const [words, table, { vectorGradient, isTouched }] = [
      this.network.words[column],
      this.weights.words,
      this,
    ];
    for (let place = isTouched.indexOf(1); place >= 0; place = isTouched.indexOf(1, place)) {
      const [start, word] = [place * WORD_WIDTH, words[place]];
      let squares = 0;
      for (let at = start; at < start + WORD_WIDTH; at++) squares += vectorGradient[at] * vectorGradient[at];
      const step =
        (WORD_RATE * this.settings.learningRate) /
        Math.sqrt((this.squares.words[word] += squares / WORD_WIDTH));
      for (let at = start, to = word * WORD_WIDTH; at < start + WORD_WIDTH; at++) {
        table[to++] -= step * vectorGradient[at];
        vectorGradient[at] = 0;
      }
      isTouched[place] = 0;
    }
  }
}
