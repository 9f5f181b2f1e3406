import { leakFindings } from "@foldfarm/checks";
import { countGroups, type Groups, sortedPresent } from "@foldfarm/checks/statistics";
import { countUpTo, type Finding, quantile, type Task } from "@foldfarm/core";
import { formatNumber } from "@foldfarm/core/format";
import { canonicalLevel } from "@foldfarm/data";
import { prepareTraining } from "@foldfarm/ingest";
import { type ReadTable, type Settings, type TrainColumn, UNREADABLE } from "./read.ts";

export interface LabelledGroups extends Groups {
  readonly codes: Int32Array;
  readonly labels: readonly string[];
}

export interface ReadTarget {
  readonly name: string;
  readonly kind: Task["kind"];
  /** Each row's class index or quantity; NaN where it has none. */
  readonly values: Float64Array;
  /** The classes, or a quantity's quartiles. */
  readonly classes: LabelledGroups;
  /** `classes`, with the rarest merged so that each group can have its own colour. */
  readonly groups: LabelledGroups;
}

const MOST_GROUPS = 8;

/** Splits values at the given quantiles, each step closed on the right. Missing values are in no step. */
export function cutAt(
  values: Float64Array,
  sorted: Float64Array,
  shares: readonly number[],
): Groups & { codes: Int32Array; cuts: number[] } {
  const cuts = [...new Set(shares.map((share) => quantile(sorted, share)))].filter(
    (cut) => cut < sorted[sorted.length - 1],
  );
  const negated = Float64Array.from(cuts, (cut) => -cut).reverse();
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    codes[row] = Number.isNaN(values[row]) ? -1 : cuts.length - countUpTo(negated, -values[row]);
  }
  return { codes, count: cuts.length + 1, cuts };
}

function quartilesOf(values: Float64Array): LabelledGroups {
  const { codes, count, cuts } = cutAt(values, sortedPresent(values), [0.25, 0.5, 0.75]);
  const ends = cuts.map(formatNumber);
  const labels = ends.map((end, at) => (at === 0 ? `≤ ${end}` : `${ends[at - 1]} to ${end}`));
  return { codes, count, labels: [...labels, ends.length > 0 ? `> ${ends.at(-1)}` : "all"] };
}

function poolRarest(classes: LabelledGroups): LabelledGroups {
  if (classes.count <= MOST_GROUPS) return classes;
  const counts = countGroups(classes);
  const kept = [...counts.keys()]
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MOST_GROUPS - 1)
    .sort((a, b) => a - b);
  const groupOf = classes.labels.map((_, label) =>
    kept.includes(label) ? kept.indexOf(label) : kept.length,
  );
  return {
    codes: classes.codes.map((label) => groupOf[label] ?? -1),
    count: MOST_GROUPS,
    labels: [...kept.map((label) => classes.labels[label]), `${classes.count - kept.length} others`],
  };
}

/**
 * Prepares the table as a run does, so that the task, the classes and the leaks are the same that a run would
 * find.
 */
export async function readTarget(
  train: ReadTable<TrainColumn>,
  { targets, ...settings }: Settings,
  metric: string | undefined,
  findings: Finding[],
): Promise<ReadTarget> {
  const drop = [...train.columns].flatMap(([name, { role }]) =>
    role === "dropped" || role === UNREADABLE ? [name] : [],
  );
  const columns = { ...settings, target: [...targets], drop };
  const { target, kept, table } = await prepareTraining(train.file, { columns, recipes: [], metric });
  findings.push(...leakFindings(table, target));

  const { task } = target;
  const values = new Float64Array(train.rows).fill(NaN);
  for (let at = 0; at < target.values.length / targets.length; at++)
    values[kept?.rows[at] ?? at] = target.values[at * targets.length];
  const classes =
    task.kind === "regression"
      ? quartilesOf(values)
      : {
          codes: new Int32Array(train.rows).map((_, row) => (Number.isNaN(values[row]) ? -1 : values[row])),
          count: task.classes.length,
          labels: task.classes,
        };
  return { name: targets[0], kind: task.kind, values, classes, groups: poolRarest(classes) };
}

/**
 * Replaces a classification target's column with a category column, even if its classes are spelled as
 * numbers.
 */
export function withClassColumn(
  train: ReadTable<TrainColumn>,
  { name, kind, classes }: ReadTarget,
): ReadTable<TrainColumn> {
  if (kind === "regression") return train;
  const column = {
    kind: "category",
    name,
    codes: classes.codes,
    levels: classes.labels.map(canonicalLevel),
  } as const;
  const columns = new Map(train.columns).set(name, {
    column,
    type: { kind: "category" },
    role: "target",
    sentinels: [],
  });
  return { ...train, columns };
}
