import { NODE_WORDS } from "@foldfarm/kernels";
import type { Input } from "./inputs.ts";

/** One tree, as a kernel returns it. */
export interface GrownTree {
  readonly nodes: Int32Array;
  /** How much each node's split reduced the loss. */
  readonly gains: Float32Array;
}

/** The part of a saved model that `gbdt` and `forest` have in common. */
export interface SavedTrees {
  readonly inputs: readonly Input[];
  /** All trees' nodes, one tree after another. */
  readonly nodes: Int32Array;
  /** The number of nodes in each tree. It is 0 for a tree that is a single leaf. */
  readonly splitCounts: Int32Array;
}

const COLUMN_BITS = 0xffff;

export function concatenate<Values extends Int32Array | Float32Array>(
  type: new (length: number) => Values,
  parts: readonly Values[],
): Values {
  const whole = new type(parts.reduce((length, part) => length + part.length, 0));
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}

/** Saves only the inputs that some node splits on, so that prediction does not bin the others. */
export function saveTrees(trees: readonly GrownTree[], inputs: readonly Input[]): SavedTrees {
  const nodes = concatenate(
    Int32Array,
    trees.map((tree) => tree.nodes),
  );
  const used: Input[] = [];
  const places = new Int32Array(inputs.length).fill(-1);
  for (let word = 0; word < nodes.length; word += NODE_WORDS) {
    const input = nodes[word] & COLUMN_BITS;
    if (places[input] < 0) places[input] = used.push(inputs[input]) - 1;
    nodes[word] = (nodes[word] & ~COLUMN_BITS) | places[input];
  }
  return { inputs: used, nodes, splitCounts: Int32Array.from(trees, ({ gains }) => gains.length) };
}

/** The total gain of the splits on each of the table's columns. */
export function importanceOf(
  trees: readonly GrownTree[],
  inputs: readonly Input[],
  columns: number,
): number[] {
  const importance = new Array<number>(columns).fill(0);
  for (const { nodes, gains } of trees) {
    for (let node = 0; node < gains.length; node++) {
      importance[inputs[nodes[node * NODE_WORDS] & COLUMN_BITS].source] += gains[node];
    }
  }
  return importance;
}
