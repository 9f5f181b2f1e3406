import { countGroups, entropy } from "@foldfarm/checks/statistics";
import { bySeverity, type Experiment, type Finding } from "@foldfarm/core";
import { parseRecipes } from "@foldfarm/features";
import { profileCategory } from "./category.ts";
import { findingsOf } from "./findings.ts";
import { profileNumbers } from "./numeric.ts";
import { planesOf } from "./planes.ts";
import { readOther, type ReadTable, readTrain } from "./read.ts";
import { isNumeric, largestDrift, rankedFeatures } from "./shape/columns.ts";
import type { ColumnProfile, Profile } from "./shape/profile.ts";
import { profileTables } from "./tables.ts";
import { type ReadTarget, readTarget, withClassColumn } from "./target.ts";

export type { Profile };

export interface ExploreOptions {
  /** The path of the table to profile, which is called the training table. */
  readonly file: string;
  /** By default, the experiment's, or none. */
  readonly target?: string;
  /** The positive class of a binary target. */
  readonly positive?: string;
  /** The encoding of the text files. By default, the experiment's, or UTF-8. */
  readonly encoding?: string;
  /** The paths of tables to compare it with. */
  readonly test?: string;
  readonly reference?: string;
  /**
   * The experiment whose settings say how to read the columns, and which are sky positions and magnitudes.
   * The data files that it names are not read.
   */
  readonly experiment?: Pick<Experiment, "data" | "features" | "metric">;
}

const MOST_PLOTTED = { informative: 200, drifting: 50 };
const MOST_CORRELATED = 24;

/**
 * Keeps plots only for the most informative and the most drifting features, since plots make up most of a
 * profile's size.
 */
function withFewerPlots(columns: readonly ColumnProfile[]): ColumnProfile[] {
  const ranked = rankedFeatures(columns).filter(isNumeric);
  const drifting = ranked
    .toSorted((a, b) => largestDrift(b) - largestDrift(a))
    .slice(0, MOST_PLOTTED.drifting);
  const kept = new Set([...ranked.slice(0, MOST_PLOTTED.informative), ...drifting]);
  return columns.map((column) => {
    if (!isNumeric(column) || column.role !== "feature" || kept.has(column)) return column;
    const { plots, ...rest } = column;
    return rest;
  });
}

function describeTarget({ name, kind, classes, groups }: ReadTarget, conflicts: number): Profile["target"] {
  const counts = countGroups(classes);
  const sizes = classes.labels.map((label, at) => ({ label, rows: counts[at] }));
  return { name, kind, classes: sizes, groups: groups.labels, entropy: entropy(counts), conflicts };
}

/** A table's statistics, and what stands out in them. */
export async function explore(options: ExploreOptions): Promise<Profile> {
  const { data, features: recipes = [], metric } = options.experiment ?? {};
  const asked = {
    missing: [],
    ...data,
    encoding: options.encoding ?? data?.encoding,
    positive: options.positive ?? data?.positive,
    targets: [options.target ?? data?.target ?? []].flat(),
  };
  const parsedRecipes = parseRecipes(recipes);
  const findings: Finding[] = [];
  const { settings, ...typed } = await readTrain(options.file, asked, findings);
  const target =
    settings.targets.length > 0 ? await readTarget(typed, settings, metric, findings) : undefined;
  const train = target ? withClassColumn(typed, target) : typed;
  const others: ReadTable[] = [];
  for (const role of ["test", "reference"] as const) {
    const path = options[role];
    if (path !== undefined) others.push(await readOther(role, path, train, settings, findings));
  }

  const columns = Array.from(train.columns.values(), (own) =>
    (own.column.kind === "numeric" ? profileNumbers : profileCategory)(own, others, target),
  );
  const leading = new Set(
    rankedFeatures(columns)
      .filter((column) => isNumeric(column) && column.distinct > 1)
      .slice(0, MOST_CORRELATED),
  );
  const correlated = columns.filter((column) => leading.has(column)).map(({ name }) => name);
  const features = columns.filter(({ role }) => role === "feature").map(({ name }) => name);
  const { tables, conflicts } = await profileTables(
    [train, ...others],
    { features, correlated },
    target?.values,
  );
  const facts = {
    tables,
    ...(target && { target: describeTarget(target, conflicts) }),
    columns: withFewerPlots(columns),
    correlated,
    planes: planesOf(parsedRecipes, train, target, findings),
  };
  const all = bySeverity([...findings, ...findingsOf(facts)]);
  return { findings: all.map((finding) => ({ ...finding, level: finding.severity })), ...facts };
}
