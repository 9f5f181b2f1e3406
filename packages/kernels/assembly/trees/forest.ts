// Grows a forest's trees, depth first, and applies them. A leaf is a list of entries, one for each output
// that is not zero. An entry is the output's index and its value as a float. The last entry stores `~index`,
// which marks the end of the list.
import { addShare, AMOUNTS, Choice, Forest, searchColumn, Share } from "./forest-split";
import { findLeaf, Node, NODE_BYTES, nodeAt } from "./node";
import { partition } from "./partition";
import { randomBelow } from "./random";

const ENTRY_BYTES: usize = 8;
const CHOICE = memory.data(offsetof<Choice>(), 16);

/** A set of rows that has yet to become a node or a leaf. */
@unmanaged
class Branch {
  rows: usize;
  count: i32;
  depth: i32;
  /** The address of the child field that will point to it, or 0 for the root. */
  link: usize;
}

let entryCount = 0;

/** The number of leaf entries in the tree that was grown last. */
export function countEntries(): i32 {
  return entryCount;
}

/**
 * Lists the tree's rows and returns how many there are. They are the rows with a weight above zero or, with
 * `isBootstrap`, those of them that a bootstrap sample draws at least once.
 */
function drawRows(forest: Forest): i32 {
  let candidates = 0;
  for (let row: usize = 0; row < forest.stride; row++) {
    store<u8>(forest.draws + row, !forest.isBootstrap);
    if (load<f64>(forest.weights + (row << 3)) > 0) store<u32>(forest.rows + (candidates++ << 2), row);
  }
  if (!forest.isBootstrap) return candidates;
  for (let draw = 0; draw < candidates; draw++) {
    const at = forest.draws + load<u32>(forest.rows + (randomBelow(candidates) << 2));
    store<u8>(at, load<u8>(at) + 1);
  }
  let count = 0;
  for (let place = 0; place < candidates; place++) {
    const row = load<u32>(forest.rows + (place << 2));
    store<u32>(forest.rows + (count << 2), row);
    count += i32(load<u8>(forest.draws + row) > 0);
  }
  return count;
}

/**
 * Fills `shares` and `totals` for these rows. Returns the best possible score, which a separate leaf for each
 * row would get.
 */
function sumRows(forest: Forest, rows: usize, count: i32): f64 {
  memory.fill(forest.totals, 0, forest.sumsBytes);
  let perfectScore: f64 = 0;
  for (let at = forest.shares, end = rows + (count << 2); rows < end; rows += 4, at += offsetof<Share>()) {
    const share = changetype<Share>(at);
    const row = <usize>load<u32>(rows);
    const draws = <f64>load<u8>(forest.draws + row);
    share.row = row;
    share.weight = draws * load<f64>(forest.weights + (row << 3));
    share.amount = draws * load<f64>(forest.amounts + (row << 3));
    share.slot = 8 * load<usize>(forest.slots + (row << 2));
    addShare(forest.totals, share.weight, share.amount, share.slot);
    perfectScore += (share.amount * share.amount) / share.weight;
  }
  return perfectScore;
}

function unsplitScore(forest: Forest): f64 {
  let squares: f64 = 0;
  for (let at = AMOUNTS; at < forest.sumsBytes; at += 8)
    squares += load<f64>(forest.totals + at) * load<f64>(forest.totals + at);
  return squares / load<f64>(forest.totals);
}

/**
 * Searches random columns until `columnsTried` of them were not constant. Returns whether it found a split.
 */
function chooseSplit(forest: Forest, choice: Choice, rows: usize, count: i32): bool {
  choice.score = -1;
  for (let drawn = 0, varied = 0; drawn < forest.columns && varied < forest.columnsTried; drawn++) {
    const at = forest.columnOrder + ((drawn + randomBelow(forest.columns - drawn)) << 2);
    const column = load<i32>(at);
    store<i32>(at, load<i32>(forest.columnOrder + (drawn << 2)));
    store<i32>(forest.columnOrder + (drawn << 2), column);
    varied += i32(searchColumn(forest, choice, column, rows, count));
  }
  return choice.score >= 0;
}

/** Writes a leaf's entries from `totals`, and returns the index of the first. */
function writeLeaf(forest: Forest): i32 {
  const first = entryCount;
  for (let output = 0; output < forest.outputs; output++) {
    const amount = load<f64>(forest.totals + (output << 3), AMOUNTS);
    if (amount === 0 && forest.outputs > 1) continue;
    const at = forest.entries + <usize>entryCount * ENTRY_BYTES;
    entryCount++;
    store<i32>(at, output);
    store<f32>(at, <f32>(amount / load<f64>(forest.totals)), 4);
  }
  const last = forest.entries + <usize>(entryCount - 1) * ENTRY_BYTES;
  store<i32>(last, ~load<i32>(last));
  return first;
}

function push(top: usize, rows: usize, count: i32, depth: i32, link: usize): usize {
  const branch = changetype<Branch>(top);
  branch.rows = rows;
  branch.count = count;
  branch.depth = depth;
  branch.link = link;
  return top + offsetof<Branch>();
}

/** Writes the nodes, their gains and the entries, and returns the number of nodes. Some row must have weight. */
export function growForestTree(forest: Forest): i32 {
  const choice = changetype<Choice>(CHOICE);
  let splits = 0;
  entryCount = 0;
  for (let top = push(forest.pending, forest.rows, drawRows(forest), 0, 0); top > forest.pending;) {
    top -= offsetof<Branch>();
    const branch = changetype<Branch>(top);
    const rows = branch.rows;
    const count = branch.count;
    const depth = branch.depth + 1;
    const perfect = sumRows(forest, rows, count);
    const unsplit = unsplitScore(forest);
    const canSplit =
      count >= 2 * forest.leastRows && depth <= forest.mostDepth && perfect > unsplit * (1 + 1e-12);
    const child = canSplit && chooseSplit(forest, choice, rows, count) ? splits++ : ~writeLeaf(forest);
    if (branch.link) store<i32>(branch.link, child);
    if (child < 0) continue;

    const node = nodeAt(forest.nodes, child);
    node.column = <u16>choice.column;
    node.kind = choice.kind;
    node.rule = choice.rule;
    store<f32>(forest.gains + (child << 2), <f32>max(choice.score - unsplit, 0));
    const left = partition(
      node,
      forest.bins + <usize>choice.column * forest.stride,
      rows,
      count,
      forest.spare,
    );
    top = push(
      top,
      rows + (left << 2),
      count - left,
      depth,
      changetype<usize>(node) + offsetof<Node>("right"),
    );
    top = push(top, rows, left, depth, changetype<usize>(node) + offsetof<Node>("left"));
  }
  return splits;
}

/** Adds each row's leaf values in every tree to `sums`, which holds `outputs` doubles for each row. */
export function addForestTrees(
  nodes: usize,
  entries: usize,
  splitCounts: usize,
  entryCounts: usize,
  trees: i32,
  outputs: i32,
  bins: usize,
  stride: usize,
  rows: i32,
  sums: usize,
): void {
  for (let tree = 0; tree < trees; tree++) {
    const splits = load<i32>(splitCounts + (tree << 2));
    for (let row = 0; row < rows; row++) {
      const first: i32 = splits ? findLeaf(nodes, bins + row, stride) : 0;
      let at = entries + <usize>first * ENTRY_BYTES;
      for (let output = 0; output >= 0; at += ENTRY_BYTES) {
        output = load<i32>(at);
        const slot = sums + ((row * outputs + (output ^ (output >> 31))) << 3);
        store<f64>(slot, load<f64>(slot) + load<f32>(at, 4));
      }
    }
    nodes += <usize>splits * NODE_BYTES;
    entries += <usize>load<i32>(entryCounts + (tree << 2)) * ENTRY_BYTES;
  }
}
