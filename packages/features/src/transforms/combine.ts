import { z } from "zod";
import { computeCategory, groupRows, type Keys, levelsOf } from "./shared/groups.ts";
import { responseOf } from "./shared/response.ts";
import { best, sampleOf } from "./shared/sample.ts";
import {
  dot,
  evidence,
  explained,
  leaveOneOut,
  removeAlong,
  type Signal,
  signalOf,
} from "./shared/signal.ts";
import { columnNames, derivedName, type LabelledRows, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  pairs: z.int().min(0).max(256).default(16),
  triples: z.int().min(0).max(256).default(8),
});

/** Rows times outputs. */
const SAMPLE_VALUES = 30_000;
const SCREENING_CELLS = 2_000_000;
const MOST_COLUMNS = 12;
/** Triples are sought among the extensions of this many of the best pairs. */
const EXTENDED_PAIRS = 6;
const LEAST_EVIDENCE = 2;

interface Candidate {
  /** Places among the columns, ascending. */
  readonly parts: readonly number[];
  readonly gain: number;
}

/** The combinations, best first, whose groups explain what the single columns together leave unexplained. */
function search(
  { features: { columns }, target }: LabelledRows,
  pairs: number,
  triples: number,
): Candidate[] {
  const response = responseOf(target);
  const singles = columns.map((column) => leaveOneOut(groupRows([column]), response));
  const basis: Signal[] = [];
  for (const single of singles) {
    const rest = basis.reduce(removeAlong, single.slice());
    if (dot(rest, rest) > 1e-9 * dot(single, single)) basis.push(rest);
  }
  const residual = basis.reduce(removeAlong, signalOf(response));

  const tried = new Set<string>();
  const extend = (start: readonly number[]): Candidate[] =>
    columns.flatMap((_, added) => {
      const parts = [...start, added].sort((a, b) => a - b);
      if (start.includes(added) || tried.has(parts.join())) return [];
      tried.add(parts.join());
      const together = leaveOneOut(groupRows(parts.map((part) => columns[part])), response);
      const length = dot(together, together);
      const beyond = parts.map((part) => singles[part]).reduce(removeAlong, together);
      // Where one column decides the others, rounding errors are all that is left.
      const isNew = dot(beyond, beyond) > 1e-9 * length && evidence(residual, beyond) > LEAST_EVIDENCE;
      return [{ parts, gain: isNew ? explained(residual, beyond) : 0 }];
    });
  const top = (found: Candidate[], count: number): Candidate[] => best(found, count, ({ gain }) => gain);

  const twos = columns.flatMap((_, first) => extend([first]));
  const threes = top(twos, triples > 0 ? EXTENDED_PAIRS : 0).flatMap(({ parts }) => extend(parts));
  return [...top(twos, pairs), ...top(threes, triples)].filter(({ gain }) => gain > 0);
}

/** Adds a category for each of the pairs and triples of categories that tell most beyond their parts. */
export const combine: TransformKind<z.output<typeof schema>, Keys> = {
  name: "combine",
  schema,
  takes: "category",
  fit(training, { pairs, triples }) {
    let { columns } = training;
    if (columns.length < 2) return {};
    const rows = Math.ceil(SAMPLE_VALUES / responseOf(training.target).outputs.length);
    if (columns.length > MOST_COLUMNS) {
      const { features, target } = sampleOf(
        training,
        columns,
        Math.min(rows, Math.ceil(SCREENING_CELLS / columns.length)),
      );
      const response = responseOf(target);
      const signal = signalOf(response);
      const gainAt = (at: number): number =>
        explained(signal, leaveOneOut(groupRows([features.columns[at]]), response));
      columns = best([...columns.keys()], MOST_COLUMNS, gainAt).map((at) => training.columns[at]);
    }
    const derive = search(sampleOf(training, columns, rows), pairs, triples).map(({ parts }) => {
      const { codes, keys } = groupRows(parts.map((part) => columns[part]));
      const inputs = parts.map((part) => columns[part].name);
      const outputs = [derivedName(combine.name, ...inputs)];
      return { inputs, outputs, state: keys, training: [{ codes, levels: levelsOf(keys) }] };
    });
    return { derive };
  },
  compute: computeCategory,
};
