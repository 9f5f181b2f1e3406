import { type Block, CONVOLUTION_FILTERS, type ConvolutionKernels, Heap } from "@foldfarm/kernels";
import { MOST_WORDS, PADDING, type Sequences } from "./sequences.ts";

export const FILTERS = CONVOLUTION_FILTERS;
/** The floats in a word's vector. */
export const WORD_WIDTH = 16;
/** A filter reads so many words at once, which is enough for "not at all flattering". */
const WINDOW_WORDS = 4;
export const WINDOW_WIDTH = WINDOW_WORDS * WORD_WIDTH;
/** Padding on each side, so that filters can tell where a text starts and ends. */
const MARGIN = 2;
export const LONGEST_INPUT = MOST_WORDS + 2 * MARGIN;

/** A network's weights. It is plain data, saved with models. */
export interface NetworkWeights {
  /** A vector for each word. */
  readonly words: Float32Array;
  /** For each float of a window, a weight for each filter. */
  readonly filters: Float32Array;
  /** For each filter in each text column, a weight for each output. */
  readonly outputs: Float32Array;
  readonly biases: Float32Array;
}

/** What the network last read in one text column. */
interface Input {
  readonly words: Int32Array;
  readonly vectors: Block<Float32Array>;
}

/**
 * A convolutional network over words. Each filter looks for a kind of phrase, and its strongest response in each text
 * column feeds a linear layer. Unlike n-grams, it carries what it learns of one phrase over to similar phrases.
 */
export class Network {
  private readonly heap = new Heap();
  private readonly kernels = this.heap.link<ConvolutionKernels>("convolution");
  private readonly blocks: Record<"filters" | "responses", Block<Float32Array>> & {
    places: Block<Int32Array>;
  };
  private readonly inputs: readonly Input[];
  /** The given weights, but for the filters, which are copied to where the kernel can read them. */
  readonly weights: NetworkWeights;
  /** By text column and filter: the strongest response, or 0, and the word at which its window starts, or -1. */
  readonly responses: Float32Array;
  readonly places: Int32Array;
  /** By text column: the padded words that were last read, and their vectors. */
  readonly words: readonly Int32Array[];
  readonly vectors: readonly Float32Array[];

  constructor(weights: NetworkWeights) {
    const { heap } = this;
    const responseCount = weights.outputs.length / weights.biases.length;
    this.blocks = {
      filters: heap.copy(weights.filters),
      responses: heap.allocate(Float32Array, responseCount),
      places: heap.allocate(Int32Array, responseCount),
    };
    this.inputs = Array.from({ length: responseCount / FILTERS }, () => ({
      words: new Int32Array(LONGEST_INPUT),
      vectors: heap.allocate(Float32Array, LONGEST_INPUT * WORD_WIDTH),
    }));
    this.weights = { ...weights, filters: this.blocks.filters.view() };
    this.responses = this.blocks.responses.view();
    this.places = this.blocks.places.view();
    this.words = this.inputs.map(({ words }) => words);
    this.vectors = this.inputs.map(({ vectors }) => vectors.view());
  }

  /** Sets `responses` and `places` for one row. In training, `disguise` may replace each word. */
  read(sequences: Sequences, row: number, disguise?: (word: number) => number): void {
    const { filters, responses, places } = this.blocks;
    const table = this.weights.words;
    this.responses.fill(0);
    this.places.fill(-1);
    this.inputs.forEach(({ words, vectors: { address } }, column) => {
      const [own, vectors] = [sequences[column][row], this.vectors[column]];
      const length = own.length + 2 * MARGIN;
      words.fill(PADDING, 0, length);
      for (let at = 0; at < own.length; at++) words[MARGIN + at] = disguise ? disguise(own[at]) : own[at];
      for (let at = 0, to = 0; at < length; at++) {
        for (let from = words[at] * WORD_WIDTH, end = from + WORD_WIDTH; from < end; from++)
          vectors[to++] = table[from];
      }
      const offset = 4 * FILTERS * column;
      const windows = length - WINDOW_WORDS + 1;
      this.kernels.poolWindows(
        address,
        windows,
        WORD_WIDTH,
        WINDOW_WIDTH,
        filters.address,
        responses.address + offset,
        places.address + offset,
      );
    });
  }

  /** Writes the outputs' scores for the present `responses`. */
  score(scores: Float64Array): void {
    const { outputs, biases } = this.weights;
    scores.set(biases);
    for (let unit = 0, at = 0; unit < this.responses.length; unit++) {
      for (let output = 0; output < scores.length; output++)
        scores[output] += this.responses[unit] * outputs[at++];
    }
  }

  /** Row-major scores. */
  scoreRows(sequences: Sequences): Float64Array {
    const [rows, count] = [sequences[0].length, this.weights.biases.length];
    const scores = new Float64Array(rows * count);
    for (let row = 0; row < rows; row++) {
      this.read(sequences, row);
      this.score(scores.subarray(row * count, (row + 1) * count));
    }
    return scores;
  }
}
