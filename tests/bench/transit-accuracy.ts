import { join } from "node:path";
import { readColumns } from "@foldfarm/data";
import { listObservations, processObservation, type ObservationResult } from "@foldfarm/transit";

/** An observation of a simulated folder: what was found, and what is true. */
export interface Outcome {
  readonly planet: string;
  readonly result: ObservationResult;
  readonly depths: readonly number[];
  readonly isCutOff: boolean;
  /** The largest error among the four contacts, as a share of the series. One that is cut off lies at its end. */
  readonly contactError: number;
}

async function readRows(folder: string, name: string): Promise<number[][]> {
  const columns = await readColumns({ path: join(folder, name), name });
  return Array.from(columns[0].values as Float64Array, (_, row) =>
    columns.map(({ values }) => Number(values[row])),
  );
}

export async function processSimulated(folder: string): Promise<Outcome[]> {
  const { instrument, train, test } = await listObservations(folder);
  const answers = new Map(
    (await readRows(folder, "answers.csv")).map(([id, ...depths]) => [String(id), depths]),
  );
  const contacts = new Map(
    (await readRows(folder, "contacts.csv")).map(([id, index, ...times]) => [`${id}_${index}`, times]),
  );
  const outcomes: Outcome[] = [];
  for (const { id, depths, observations } of [...train, ...test]) {
    for (const { index, files } of observations) {
      const result = await processObservation(files, instrument);
      const times = contacts.get(`${id}_${index}`)!;
      const errors = times.map((time, at) => Math.abs(Math.max(0, Math.min(1, time)) - result.contacts[at]));
      outcomes.push({
        planet: id,
        result,
        depths: depths ?? answers.get(id)!,
        isCutOff: times[0] < 0 || times[3] > 1,
        contactError: Math.max(...errors),
      });
    }
  }
  return outcomes;
}

export const isFlaggedCutOff = ({ result }: Outcome): boolean =>
  result.flags.some((flag) => flag.startsWith("cut_off"));

/** The share of planets that have all four contacts of every observation within 2% of the series. */
export function shareLocated(outcomes: readonly Outcome[]): number {
  const planetsIn = (some: readonly Outcome[]): number => new Set(some.map(({ planet }) => planet)).size;
  return 1 - planetsIn(outcomes.filter(({ contactError }) => contactError > 0.02)) / planetsIn(outcomes);
}

const rootMeanSquare = (values: number[]): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);

/** Root mean square errors in ppm. `shape` is what is left in AIRS after the best scale for each observation. */
export function errorsOf(
  outcomes: readonly Outcome[],
  estimate: "signal" | "transit" | "base",
): Record<"fgs" | "airs" | "shape", number> {
  const total = (values: Iterable<number>): number => [...values].slice(1).reduce((a, b) => a + b);
  const errors = (scaleOf: (outcome: Outcome) => number, from: number, to?: number): number => {
    const all = outcomes.flatMap((outcome) => {
      const scale = scaleOf(outcome);
      return outcome.depths.map((depth, at) => scale * outcome.result[estimate][at] - depth).slice(from, to);
    });
    return 1e6 * rootMeanSquare(all);
  };
  return {
    fgs: errors(() => 1, 0, 1),
    airs: errors(() => 1, 1),
    shape: errors(({ depths, result }) => total(depths) / total(result[estimate]), 1),
  };
}
