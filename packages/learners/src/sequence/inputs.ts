import { allRows, type Column, type NumericColumn, type Table } from "@foldfarm/core";
import { fitScaling } from "../dense/scaling.ts";
import { encodeInputs, fitInputs, type Inputs } from "../tfjs/inputs.ts";

const NUMBERED = /^(.+)_(\d+)$/;
const MOST_DEVIATIONS = 5;

/**
 * How a table becomes a network's inputs. A sequence's mean level often dwarfs its shape, so each row's mean
 * is subtracted from the sequence and passed to the network as one more scalar.
 */
export interface SequenceInputs {
  /** Each sequence's columns, in order. All are equally long. */
  readonly sequences: readonly (readonly number[])[];
  /** The length of each sequence after it has been averaged down. */
  readonly steps: number;
  /** For each sequence, 1 / the standard deviation of its values after averaging down and centring. */
  readonly factors: readonly number[];
  readonly scalars: Inputs;
}

export interface Encoded {
  /** Rows × steps × channels. The last channel is the position, from -1 to 1. */
  readonly sequences: Float32Array;
  readonly scalars: Float32Array;
}

/**
 * Finds the sequences: the longest runs of numeric columns named like `x_1`, `x_2`… Shorter runs stay
 * ordinary columns.
 */
function findSequences({ columns }: Table): number[][] {
  const byStem = new Map<string, { step: number; column: number }[]>();
  columns.forEach(({ name, kind }, column) => {
    const match = kind === "numeric" && NUMBERED.exec(name);
    if (!match) return;
    if (!byStem.has(match[1])) byStem.set(match[1], []);
    byStem.get(match[1])!.push({ step: Number(match[2]), column });
  });
  const longest = Math.max(2, ...Array.from(byStem.values(), (run) => run.length));
  return [...byStem.values()]
    .filter((run) => run.length === longest)
    .map((run) => run.sort((a, b) => a.step - b.step).map(({ column }) => column));
}

/** Each row's mean over the given columns, skipping missing values. It is NaN if all are missing. */
function rowMeans({ rows, columns }: Table, taken: readonly number[]): Float32Array {
  const [sums, counts] = [new Float64Array(rows), new Uint32Array(rows)];
  for (const column of taken) {
    (columns[column] as NumericColumn).values.forEach((value, row) => {
      if (Number.isNaN(value)) return;
      sums[row] += value;
      counts[row]++;
    });
  }
  return Float32Array.from(sums, (sum, row) => sum / counts[row]);
}

/**
 * Splits a table into `shapes`, the centred and averaged sequences, and `others`, the remaining columns plus
 * each sequence's mean. A shape holds all rows' values for one step, then for the next.
 */
function takeApart(table: Table, { sequences, steps }: Pick<SequenceInputs, "sequences" | "steps">) {
  const levels = sequences.map((columns) => rowMeans(table, columns));
  const shapes = sequences.map((columns, channel) => {
    const shape = new Float32Array(steps * table.rows);
    for (let step = 0; step < steps; step++) {
      const [start, end] = [step, step + 1].map((edge) => Math.floor((edge * columns.length) / steps));
      const centred = rowMeans(table, columns.slice(start, end)).map(
        (mean, row) => mean - levels[channel][row],
      );
      shape.set(centred, step * table.rows);
    }
    return shape;
  });
  const inSequence = new Set(sequences.flat());
  const columns = [
    ...table.columns.filter((_, column) => !inSequence.has(column)),
    ...levels.map((values): Column => ({ kind: "numeric", name: "level", values })),
  ];
  return { shapes, others: { rows: table.rows, columns } };
}

export function fitSequenceInputs(table: Table, mostSteps: number): SequenceInputs {
  const sequences = findSequences(table);
  const steps = Math.min(mostSteps, sequences[0]?.length ?? 1);
  const { shapes, others } = takeApart(table, { sequences, steps });
  return {
    sequences,
    steps,
    factors: shapes.map((shape) => fitScaling(shape).factor),
    scalars: fitInputs(others, true),
  };
}

export function encode(inputs: SequenceInputs, table: Table): Encoded {
  const { steps, factors } = inputs;
  const { shapes, others } = takeApart(table, inputs);
  const channels = shapes.length + 1;
  const clipped = (score: number) => Math.min(Math.max(score, -MOST_DEVIATIONS), MOST_DEVIATIONS) || 0;
  return {
    sequences: new Float32Array(table.rows * steps * channels).map((_, at) => {
      const [channel, step, row] = [
        at % channels,
        Math.floor(at / channels) % steps,
        Math.floor(at / channels / steps),
      ];
      if (channel === shapes.length) return (2 * step + 1) / steps - 1;
      return clipped(shapes[channel][step * table.rows + row] * factors[channel]);
    }),
    scalars: encodeInputs(inputs.scalars, others, allRows(table.rows)).map(clipped),
  };
}
