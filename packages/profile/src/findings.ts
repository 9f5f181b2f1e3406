import {
  duplicateFindings,
  gathered,
  quoted,
  sentinelFindings,
  shiftFindings,
  wholeRowFindings,
  withFigure,
} from "@foldfarm/checks";
import { chiSquaredLimit } from "@foldfarm/checks/statistics";
import type { Finding } from "@foldfarm/core";
import { formatCount, formatFixed } from "@foldfarm/core/format";
import { isNumeric } from "./shape/columns.ts";
import type { ColumnProfile, Profile, TableProfile } from "./shape/profile.ts";

type Facts = Omit<Profile, "findings">;

/** The thresholds from which each measure is reported. */
const LIMITS = {
  missingShare: 0.2,
  orderedEntropy: 0.2,
  imbalance: 3,
  heavyImbalance: 10,
  twinCorrelation: 0.99,
};
const LEAST_CLASS_ROWS = 10;
/** Information gain cuts a column of numbers into this many parts. */
const DECILES = 10;

const missingShare = ({ count, missing }: ColumnProfile): number => missing / (count + missing);

function ofOtherTable(table: TableProfile, { columns, tables: [train] }: Facts): Finding[] {
  const shifts = columns.flatMap((column) =>
    column.drift
      // A column with no value at all is skipped, since another finding reports it.
      .filter((drift) => drift.table === table.role && drift.missingShare < 1)
      .map((drift) => {
        // Only features are compared for missing values, since another table need not have a target in every
        // row.
        const trainingMissingShare = column.role === "feature" ? missingShare(column) : drift.missingShare;
        return { ...drift, name: column.name, trainingMissingShare };
      }),
  );
  return [
    ...wholeRowFindings(
      { ...table, trainingCopyShare: train.duplicates / train.rows },
      table.role === "test",
    ),
    ...shiftFindings(table, train.rows, shifts),
  ];
}

function ofTarget({ target, columns, tables: [{ rows }] }: Facts): Finding[] {
  if (!target) return [];
  const { name, kind, classes, entropy } = target;
  // With many classes and few rows, any column has a high information gain by chance. That gain is a multiple
  // of χ².
  const byChance = chiSquaredLimit((DECILES - 1) * (classes.length - 1)) / (2 * rows * Math.LN2);
  const told = ({ informationGain = 0 }: ColumnProfile): number =>
    informationGain > byChance ? informationGain / entropy : 0;
  const bySize = kind === "regression" ? [] : classes.toSorted((a, b) => a.rows - b.rows);
  const [rarest, commonest] = [bySize.find((label) => label.rows > 0), bySize.at(-1)];
  const ratio = rarest && commonest ? commonest.rows / rarest.rows : 1;
  const { missing } = columns.find((column) => column.name === name)!;
  return [
    ...gathered(
      "informative-id",
      "warning",
      "Ids predict the target:",
      withFigure(
        columns.filter(({ role }) => role === "id" || role === "id-like"),
        told,
        LIMITS.orderedEntropy,
      ),
      "The rows are sorted or grouped, so check that the folds suit them.",
    ),
    ...gathered(
      "class-imbalance",
      ratio >= LIMITS.heavyImbalance ? "warning" : "note",
      "The classes are imbalanced.",
      ratio >= LIMITS.imbalance
        ? [
            `${quoted(commonest.label)} has ${formatFixed(1)(ratio)} times the rows of ${quoted(rarest!.label)}`,
          ]
        : [],
      'Accuracy would favour the common ones: consider "balanced_accuracy".',
    ),
    ...gathered(
      "rare-classes",
      "warning",
      "Classes with very few rows:",
      bySize
        .filter((label) => label.rows < LEAST_CLASS_ROWS)
        .map((label) => `${quoted(label.label)} (${label.rows})`),
      "Scores for them are mostly luck.",
    ),
    ...gathered(
      "missing-target",
      "warning",
      "Rows with no target:",
      missing > 0 ? [formatCount(missing)] : [],
      "A run leaves them out.",
    ),
  ];
}

function ofColumns({ columns, correlated, tables: [train] }: Facts): Finding[] {
  const features = columns.filter(({ role }) => role === "feature");
  const sentinels = columns
    .filter(isNumeric)
    .filter(({ role }) => role === "feature" || role === "target")
    .flatMap(({ name, sentinels }) => sentinels.map((sentinel) => ({ ...sentinel, column: name })));
  const twins = correlated.flatMap((name, row) =>
    correlated
      .slice(0, row)
      .filter((_, column) => Math.abs(train.correlation.values[row][column] ?? 0) >= LIMITS.twinCorrelation)
      .map((other) => `${quoted(other)} with ${quoted(name)}`),
  );
  const unused = columns.filter(({ role }) => ["id-like", "empty"].includes(role));
  return [
    ...sentinelFindings(sentinels),
    ...gathered(
      "many-missing",
      "warning",
      "Many missing values:",
      withFigure(features, missingShare, LIMITS.missingShare),
      "Check that they are missing about as often in new rows.",
    ),
    ...gathered(
      "constant-column",
      "note",
      "Constant columns:",
      features
        .filter(({ distinct, missing }) => distinct === 1 && missing === 0)
        .map(({ name }) => quoted(name)),
      "They teach a model nothing.",
    ),
    ...gathered(
      "twin-columns",
      "note",
      "Nearly the same column twice:",
      twins,
      `They correlate beyond ±${LIMITS.twinCorrelation}.`,
    ),
    ...gathered(
      "unused-column",
      "note",
      "Not features:",
      unused.map(({ name, role }) => `${quoted(name)} (${role})`),
      'To keep one, give it a type under "data.types".',
    ),
  ];
}

/** What stands out in a profile's figures. */
export function findingsOf(facts: Facts): Finding[] {
  const [train, ...others] = facts.tables;
  return [
    ...others.flatMap((table) => ofOtherTable(table, facts)),
    ...ofTarget(facts),
    ...duplicateFindings({ ...train, conflicts: facts.target?.conflicts ?? 0 }),
    ...ofColumns(facts),
  ];
}
