import { dot } from "@foldfarm/core";
import { z } from "zod";
import {
  computeCategory,
  groupRows,
  type Groups,
  type Keys,
  levelsOf,
  splitGroups,
} from "./shared/groups.ts";
import { pickGreedily } from "./shared/greedy.ts";
import { responseOf } from "./shared/response.ts";
import { best, sampleOf } from "./shared/sample.ts";
import { evidence, explained, leaveOneOut, removeAlong, type Signal, signalOf } from "./shared/signal.ts";
import { columnNames, derivedName, type LabelledRows, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  pairs: z.int().min(1).max(256).default(16),
  triples: z.int().min(0).max(256).default(8),
});

/** The size of the sample that is searched, as rows × outputs. */
const SAMPLE_VALUES = 30_000;
const SCREENING_CELLS = 2_000_000;
const MOST_COLUMNS = 12;
/** A triple is made by adding a column to one of this many best pairs. */
const EXTENDED_PAIRS = 4;
const LEAST_EVIDENCE = 2;
/**
 * The share of a picked combination's fit that is subtracted from the residual. Subtracting all of it would
 * hide useful combinations that are similar to the pick.
 */
const RATE = 0.5;

interface Candidate {
  /** The indices of the columns that it combines. */
  readonly parts: readonly number[];
  readonly groups: Groups;
  /** The leave-one-out prediction of the target from its groups. */
  readonly signal: Signal;
}

/**
 * A greedy search. Each pick is the candidate that explains most of the residual. Its fit is then subtracted
 * from the residual, so that near copies of one combination do not fill the list.
 */
function pick(candidates: readonly Candidate[], residual: Signal, count: number): Candidate[] {
  const waiting = candidates.filter(({ signal }) => evidence(residual, signal) > LEAST_EVIDENCE);
  return pickGreedily(waiting, count, 0, {
    gainOf: ({ signal }) => explained(residual, signal),
    take: ({ signal }) => removeAlong(residual, signal, RATE),
  });
}

function search(
  { features: { columns }, target }: LabelledRows,
  pairs: number,
  triples: number,
): Candidate[] {
  const response = responseOf(target);
  const seen = new Set<string>();
  const candidate = (parts: number[], groups: Groups): Candidate[] => {
    const signal = leaveOneOut(groups, response);
    // If one column determines another, different combinations give the same groups and the same signal. Only
    // the first of them is kept.
    const mark = `${groups.count} ${dot(signal, signal)}`;
    return seen.has(mark) ? [] : (seen.add(mark), [{ parts, groups, signal }]);
  };
  const singles = columns.flatMap((column, at) => candidate([at], groupRows([column])));
  const basis: Signal[] = [];
  for (const { signal } of singles)
    basis.push(basis.reduce((rest, earlier) => removeAlong(rest, earlier), signal.slice()));
  const residual = basis.reduce((rest, direction) => removeAlong(rest, direction), signalOf(response));

  const extend = (start: Candidate, additions: readonly Candidate[]): Candidate[] =>
    additions.flatMap(({ parts: [added], groups }) => {
      if (start.parts.includes(added)) return [];
      const { codes, count } = splitGroups(start.groups, groups.codes, groups.count);
      const made = candidate([...start.parts, added], { codes, count });
      for (const { signal } of made) {
        for (const single of singles)
          if (made[0].parts.includes(single.parts[0])) removeAlong(signal, single.signal);
      }
      return made;
    });
  const twos = pick(
    singles.flatMap((single, at) => extend(single, singles.slice(at + 1))),
    residual,
    pairs,
  );
  const extended = twos.slice(0, triples > 0 ? EXTENDED_PAIRS : 0);
  return [
    ...twos,
    ...pick(
      extended.flatMap((pair) => extend(pair, singles)),
      residual,
      triples,
    ),
  ];
}

/**
 * Adds new categories for the pairs and triples of categories that best predict what their columns miss
 * alone.
 */
export const combine: TransformKind<z.output<typeof schema>, Keys> = {
  name: "combine",
  version: 1,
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
