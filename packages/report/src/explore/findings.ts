import {
  type ColumnProfile,
  formatCount,
  formatFixed,
  formatShare,
  isNumeric,
  plural,
  type Profile,
  type TableProfile,
} from "@foldfarm/charts/text";
import type { Finding } from "@foldfarm/core";

type Facts = Omit<Profile, "findings">;

/** From these up, a figure is worth the user's attention. */
const LIMITS = {
  distance: 0.1,
  auc: 0.55,
  seriousAuc: 0.8,
  missingShare: 0.2,
  missingShift: 0.1,
  unseenShare: 0.05,
  duplicateShare: 0.01,
  leakedEntropy: 0.95,
  leakedVariance: 0.98,
  orderedEntropy: 0.2,
  imbalance: 3,
  heavyImbalance: 10,
  twinCorrelation: 0.99,
};
const LEAST_CLASS_ROWS = 10;
/** In fewer rows, deciles tell much about a target by chance. */
const LEAST_ROWS_FOR_LEAKS = 200;
const MOST_NAMED = 6;

const digits = formatFixed(2);
const quoted = (name: string): string => JSON.stringify(name);

/** One finding for all of its cases, so that a wide table does not bury the reader. */
function gathered(
  code: Finding["code"],
  severity: Finding["severity"],
  title: string,
  cases: readonly string[],
  advice: string,
): Finding[] {
  const rest = cases.length > MOST_NAMED ? ` and ${formatCount(cases.length - MOST_NAMED)} more` : "";
  return cases.length === 0
    ? []
    : [{ code, severity, title, text: `${cases.slice(0, MOST_NAMED).join(", ")}${rest}. ${advice}` }];
}

function withFigure(
  columns: readonly ColumnProfile[],
  figure: (column: ColumnProfile) => number,
  least: number,
  format = formatShare,
): string[] {
  const found = columns.filter((column) => figure(column) >= least).sort((a, b) => figure(b) - figure(a));
  return found.map((column) => `${quoted(column.name)} (${format(figure(column))})`);
}

const missingShare = ({ count, missing }: ColumnProfile): number => missing / (count + missing);

function ofOtherTable(
  { role, rows, inTrain = 0, adversarial }: TableProfile,
  columns: readonly ColumnProfile[],
): Finding[] {
  const driftOf = ({ drift }: ColumnProfile) => drift.find(({ table }) => table === role);
  const features = columns.filter((column) => column.role === "feature");
  const shared = features.filter(driftOf);
  const distance = (column: ColumnProfile): number => {
    const { distance, chanceLimit } = driftOf(column) ?? {};
    return distance && chanceLimit && distance > chanceLimit ? distance : 0;
  };
  const missingShift = (column: ColumnProfile): number => {
    const shift = Math.abs(driftOf(column)!.missingShare - missingShare(column));
    return shift > 2 * Math.sqrt(1 / rows + 1 / (column.count + column.missing)) ? shift : 0;
  };
  const isApart = adversarial && adversarial.auc > Math.max(adversarial.chanceLimit, LIMITS.auc);
  const isTest = role === "test";
  return [
    ...gathered(
      "missing-column",
      isTest ? "serious" : "warning",
      `The ${role} table lacks features:`,
      features.filter((column) => !driftOf(column)).map(({ name }) => quoted(name)),
      'Add them, or list them under "data.drop".',
    ),
    ...gathered(
      "tables-differ",
      isTest && isApart && adversarial.auc >= LIMITS.seriousAuc ? "serious" : "warning",
      `A model can tell ${role} rows from training rows.`,
      isApart
        ? [`Its AUC is ${digits(adversarial.auc)}, mostly by ${quoted(adversarial.importance[0].column)}`]
        : [],
      `A cross-fitted score may not hold on the ${role} table.`,
    ),
    ...gathered(
      "drift",
      "warning",
      `Drift from train to ${role}:`,
      withFigure(columns, distance, LIMITS.distance, digits),
      "Check that the tables were made alike.",
    ),
    ...gathered(
      "missing-shift",
      "warning",
      `The share of missing values shifts in ${role}:`,
      withFigure(shared, missingShift, LIMITS.missingShift),
      "Check how each table marks a missing value.",
    ),
    ...gathered(
      "unseen-levels",
      "warning",
      `Levels in ${role} that train never has:`,
      withFigure(shared, (column) => driftOf(column)!.unseenShare ?? 0, LIMITS.unseenShare),
      "A model knows nothing about them.",
    ),
    ...gathered(
      "shared-rows",
      inTrain / rows >= LIMITS.duplicateShare ? "warning" : "note",
      `Rows of ${role} that are also in train:`,
      inTrain > 0 ? [`${formatCount(inTrain)} (${formatShare(inTrain / rows)})`] : [],
      "A model has seen their features.",
    ),
  ];
}

function ofTarget({ target, columns, tables: [{ rows }] }: Facts, known: readonly Finding[]): Finding[] {
  if (!target) return [];
  const { name, kind, classes, entropy } = target;
  const judged = rows >= LEAST_ROWS_FOR_LEAKS && entropy > 0 ? columns : [];
  const told = ({ informationGain = 0 }: ColumnProfile): number => informationGain / entropy;
  const explained = (column: ColumnProfile): number =>
    isNumeric(column) ? (column.correlation ?? 0) ** 2 : (column.etaSquared ?? 0);
  const isKnownLeak = (name: string): boolean =>
    known.some(({ code, text }) => code === "likely-leak" && text.includes(quoted(name)));
  const features = judged.filter(({ role, name }) => role === "feature" && !isKnownLeak(name));
  const suspects =
    kind === "regression"
      ? withFigure(features, explained, LIMITS.leakedVariance)
      : withFigure(features, told, LIMITS.leakedEntropy);
  const bySize = kind === "regression" ? [] : classes.toSorted((a, b) => a.rows - b.rows);
  const [rarest, commonest] = [bySize.find((label) => label.rows > 0), bySize.at(-1)];
  const ratio = rarest && commonest ? commonest.rows / rarest.rows : 1;
  const { missing } = columns.find((column) => column.name === name)!;
  return [
    ...gathered(
      "strong-column",
      "warning",
      "One column explains nearly all of the target:",
      suspects,
      "Make sure that it is known before the target is.",
    ),
    ...gathered(
      "informative-id",
      "warning",
      "Ids tell about the target:",
      withFigure(
        judged.filter(({ role }) => role === "id" || role === "id-like"),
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

function ofRows({ tables: [{ rows, duplicates }], target }: Facts): Finding[] {
  const conflicts = target?.conflicts
    ? ` ${plural(target.conflicts, "row")} disagree with a twin about the target.`
    : "";
  const cases = duplicates > 0 ? [`${formatCount(duplicates)} (${formatShare(duplicates / rows)})`] : [];
  const level = duplicates / rows >= LIMITS.duplicateShare ? "warning" : "note";
  return gathered(
    "duplicate-rows",
    level,
    "Rows that repeat another's features:",
    cases,
    `Copies in different folds can flatter a score.${conflicts}`,
  );
}

function ofColumns({ columns, correlated, tables: [train] }: Facts): Finding[] {
  const features = columns.filter(({ role }) => role === "feature");
  const sentinels = (readAsMissing: boolean): string[] =>
    columns
      .filter(isNumeric)
      .filter(({ role }) => role === "feature" || role === "target")
      .flatMap(({ name, sentinels }) =>
        sentinels
          .filter((sentinel) => sentinel.readAsMissing === readAsMissing)
          .map(({ value, rows, table }) => `${value} in ${quoted(name)} (${plural(rows, `${table} row`)})`),
      );
  const twins = correlated.flatMap((name, row) =>
    correlated
      .slice(0, row)
      .filter((_, column) => Math.abs(train.correlation.values[row][column] ?? 0) >= LIMITS.twinCorrelation)
      .map((other) => `${quoted(other)} with ${quoted(name)}`),
  );
  const unused = columns.filter(({ role }) => ["id-like", "free text", "empty"].includes(role));
  return [
    ...gathered(
      "suspected-sentinel",
      "warning",
      "Values that look like sentinels:",
      sentinels(false),
      'If they mean missing, list them under "data.missing".',
    ),
    ...gathered("sentinel", "note", "Sentinels:", sentinels(true), "They are read as missing."),
    ...gathered(
      "many-missing",
      "warning",
      "Many missing values:",
      withFigure(features, missingShare, LIMITS.missingShare),
      "Check that new rows lack them as often.",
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

/** `known` are the findings from reading the tables, which are not repeated. */
export function findingsOf(facts: Facts, known: readonly Finding[]): Finding[] {
  const others = facts.tables.slice(1).flatMap((table) => ofOtherTable(table, facts.columns));
  return [...others, ...ofTarget(facts, known), ...ofRows(facts), ...ofColumns(facts)];
}
