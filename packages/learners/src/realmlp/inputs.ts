import type { CategoryColumn, Table } from "@foldfarm/core";
import { CHUNK_ROWS } from "../dense/chunks.ts";
import { findFences, sortedSample } from "../dense/scaling.ts";

interface RobustScale {
  readonly column: number;
  readonly median: number;
  readonly factor: number;
}

/**
 * Maps a category's levels to positions. `places` is indexed by code + 1, so entry 0 is for missing values.
 */
interface Lookup {
  readonly column: number;
  readonly places: Int32Array;
}

/** How a table becomes a row of floats and a row of indices, fitted on training rows. */
export interface Inputs {
  /**
   * The numeric columns, which start a row of floats. The first `periodic` of them get a periodic embedding.
   * The rest had only two distinct values, and need none.
   */
  readonly numbers: readonly RobustScale[];
  readonly periodic: number;
  /** The numeric columns that had missing values. Each adds a float that flags them. */
  readonly flagged: readonly number[];
  /** The categories that are one-hot encoded. Their `places` are positions in the row of floats. */
  readonly oneHot: readonly Lookup[];
  readonly floats: number;
  /**
   * The categories that are embedded. Their `places` are rows of one shared table, which has `levels` rows.
   */
  readonly embedded: readonly Lookup[];
  readonly levels: number;
}

export interface EncodedRows {
  readonly floats: Float32Array;
  readonly indices: Int32Array;
}

const MOST_ONE_HOT = 9;
/** The most levels of a category that get their own embedding. Every training step updates all embeddings. */
const MOST_EMBEDDED = 20_000;
const NOWHERE = -1;

function fitRobustScale(
  values: Float32Array,
  column: number,
): (RobustScale & { isBinary: boolean }) | undefined {
  let sorted = sortedSample(values);
  // If the sample looks constant, use the whole column: a sample can miss every 1 of a rare flag.
  if (sorted[0] === sorted.at(-1)) sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const [low, high] = findFences(sorted);
  const usual = sorted.subarray(
    sorted.findIndex((value) => value >= low),
    sorted.findLastIndex((value) => value <= high) + 1,
  );
  const [least, lower, median, upper, most] = [0, 0.25, 0.5, 0.75, 1].map(
    (share) => usual[Math.round(share * (usual.length - 1))],
  );
  if (least === most) return undefined;
  const isBinary = sorted.every((value) => value === least || value === most);
  return { column, median, factor: 1 / (upper - lower || (most - least) / 2), isBinary };
}

/**
 * Ranks the levels that occur in the training rows, most frequent first. A level is given as its code + 1.
 */
function rankLevels({ codes, levels }: CategoryColumn): { ranked: number[]; counts: Int32Array } {
  const counts = new Int32Array(levels.length + 1);
  for (const code of codes) counts[code + 1]++;
  const ranked = [...counts.keys()]
    .filter((level) => counts[level] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  return { ranked, counts };
}

export function fitInputs({ columns }: Table): Inputs {
  const scales = columns.flatMap(
    (source, column) => (source.kind === "numeric" && fitRobustScale(source.values, column)) || [],
  );
  const periodic = scales.filter(({ isBinary }) => !isBinary);
  const numbers = [...periodic, ...scales.filter(({ isBinary }) => isBinary)].map(
    ({ isBinary, ...scale }) => scale,
  );
  const flagged = columns.flatMap((source, column) =>
    source.kind === "numeric" && source.values.includes(NaN) ? column : [],
  );
  const [oneHot, embedded]: Lookup[][] = [[], []];
  let [floats, levels] = [numbers.length + flagged.length, 0];
  columns.forEach((source, column) => {
    if (source.kind !== "category") return;
    const { ranked, counts } = rankLevels(source);
    if (ranked.length < 2) return;
    const places = new Int32Array(counts.length);
    if (ranked.length <= MOST_ONE_HOT) {
      places.fill(NOWHERE);
      for (const level of ranked) places[level] = floats++;
      oneHot.push({ column, places });
    } else {
      // Levels seen only once share an embedding with unseen levels, so training learns what to expect of a
      // new level.
      places.fill(levels++);
      for (const level of ranked.slice(0, MOST_EMBEDDED)) if (counts[level] > 1) places[level] = levels++;
      embedded.push({ column, places });
    }
  });
  return { numbers, periodic: periodic.length, flagged, oneHot, floats, embedded, levels };
}

/** Encodes `count` rows of `table`, starting at row `start`, into the first rows of `into`. */
export function encodeInputs(
  inputs: Inputs,
  table: Table,
  start: number,
  count: number,
  into: EncodedRows,
): EncodedRows {
  const { floats, indices } = into;
  const [width, indexCount] = [inputs.floats, inputs.embedded.length];
  const cells = (column: number): Float32Array | Int32Array => {
    const source = table.columns[column];
    return source.kind === "numeric" ? source.values : source.codes;
  };
  floats.fill(0, 0, count * width);
  for (let top = 0; top < count; top += CHUNK_ROWS) {
    const end = Math.min(top + CHUNK_ROWS, count);
    inputs.numbers.forEach(({ column, median, factor }, place) => {
      const values = cells(column);
      for (let row = top; row < end; row++) {
        const score = (values[start + row] - median) * factor || 0;
        floats[row * width + place] = score / Math.sqrt(1 + (score * score) / 9);
      }
    });
    inputs.flagged.forEach((column, i) => {
      const [values, place] = [cells(column), inputs.numbers.length + i];
      for (let row = top; row < end; row++)
        if (Number.isNaN(values[start + row])) floats[row * width + place] = 1;
    });
    for (const { column, places } of inputs.oneHot) {
      const codes = cells(column);
      for (let row = top; row < end; row++) {
        const place = places[codes[start + row] + 1];
        if (place !== NOWHERE) floats[row * width + place] = 1;
      }
    }
    inputs.embedded.forEach(({ column, places }, place) => {
      const codes = cells(column);
      for (let row = top; row < end; row++)
        indices[row * indexCount + place] = places[codes[start + row] + 1];
    });
  }
  return into;
}

export function encodeAll(inputs: Inputs, table: Table): EncodedRows {
  const floats = new Float32Array(table.rows * inputs.floats);
  const indices = new Int32Array(table.rows * inputs.embedded.length);
  return encodeInputs(inputs, table, 0, table.rows, { floats, indices });
}
