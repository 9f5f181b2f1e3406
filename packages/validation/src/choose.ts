import {
  allRows,
  type FoldSettings,
  gather,
  hashRows,
  latestFold,
  type Metric,
  readGroups,
  rmse,
} from "@foldfarm/core";
import { type Examples, selectRows } from "@foldfarm/fitting";
import type { FoldChoice } from "@foldfarm/formats";
import { isNamedLikeEntity, isNamedLikeTime } from "@foldfarm/ingest";
import { type Clue, distinctCount, sortedValues } from "./clues.ts";
import { comparedColumns, FEWEST_COPIES, repeatsBeyondChance } from "./copies.ts";
import { effectOf, findNewGroups, scoreEntity } from "./entities.ts";
import { withLeadingTarget } from "./quick-model.ts";
import { shareOfNew, shareRepeated } from "./repeats.ts";
import { couldBeClock, defaultHorizon, driftsAlong, horizonOf, shareOfLaterRows } from "./time.ts";

/** With fewer test rows than this, their rate of repeating the training rows cannot be measured. */
const FEWEST_TEST_ROWS = 10;
const MOST_CLOCKS_TRIED = 3;

/** Everything that the choice of folds is based on. */
interface Evidence {
  readonly stated: FoldSettings & { readonly count: number };
  readonly clues: readonly Clue[];
  readonly examples: Examples;
  readonly metric: Metric;
  readonly logTarget: boolean;
}

const quoted = ({ name }: Clue): string => JSON.stringify(name);
const percent = (share: number): string => `${Math.round(100 * share)}%`;
const lengthIn = ({ kind }: Clue, length: number): string =>
  `${Number(length.toPrecision(3))}${kind === "date" ? " days" : ""}`;

/** The share of the latest rows whose group also has earlier rows. */
function shareOfReturningGroups(time: Clue, group: Clue): number {
  if (distinctCount(sortedValues(time.train)) < 2) return 0;
  const times = { name: time.name, values: new Float64Array(time.train) };
  const { train, valid } = latestFold({ times, gap: 0 }, allRows(time.train.length), 0.2);
  const earlier = new Set(gather(group.train, train));
  earlier.delete(NaN);
  return gather(group.train, valid).filter((value) => earlier.has(value)).length / valid.length;
}

function describeSpans(time: Clue, { horizon, gap }: Pick<FoldSettings, "horizon" | "gap">): string {
  const after = typeof gap === "number" && gap > 0 ? ` after a gap of ${lengthIn(time, gap)}` : "";
  return typeof horizon === "number"
    ? `, in spans of ${lengthIn(time, horizon)}${after} like the test's`
    : "";
}

/**
 * When the user has set `folds.time`, chooses what is still open: the length of the spans, and whether
 * `folds.group` names a panel, whose groups keep returning.
 */
function completeStatedTime({ stated, clues }: Evidence): FoldChoice {
  const [time, group] = [stated.time, stated.group].map((name) => clues.find((clue) => clue.name === name));
  if (!time || time.kind === "category") return { settings: {}, reason: "" };
  const spans = stated.horizon === undefined && shareOfLaterRows(time) > 0 ? horizonOf(time) : undefined;
  const settings = { ...spans, gap: stated.gap ?? spans?.gap };
  const start = `Folds go forward in ${quoted(time)}${spans ? describeSpans(time, settings) : ""}`;
  if (!group || stated.newGroups !== undefined)
    return { settings, reason: spans ? `${start}. "folds.horizon" overrides this.` : "" };
  const isPanel =
    shareOfReturningGroups(time, group) > 0.5 &&
    !(group.test && shareOfNew({ ...group, test: group.test }) > 0.5);
  const isInTest = group.test !== undefined || clues.every(({ test }) => !test);
  return {
    settings: {
      ...settings,
      newGroups: isPanel ? 0 : 1,
      groupIsFeature: stated.groupIsFeature ?? (isPanel && isInTest),
    },
    reason: isPanel
      ? `${start}. The same values of ${quoted(group)} keep returning, so folds train on their earlier rows. "folds.newGroups: 1" overrides this.`
      : `${start}. "folds.newGroups: 0" would let them train on the earlier rows of a ${quoted(group)} that they validate.`,
  };
}

/**
 * Finds the column in which the test rows come later. A number that is not named like a time counts only if
 * the target drifts along it.
 */
async function findLaterTime({ clues, examples, stated, logTarget }: Evidence): Promise<Clue | undefined> {
  const rank = (clue: Clue): number => (clue.kind === "date" ? 4 : isNamedLikeTime(clue.name) ? 2 : 0);
  const later = clues
    .map((clue) => ({ clue, share: shareOfLaterRows(clue) }))
    .filter(
      ({ clue, share }) => share > 0 && (rank(clue) > 0 || (clue.isFeature && !isNamedLikeEntity(clue.name))),
    )
    .sort((a, b) => rank(b.clue) + b.share - rank(a.clue) - a.share);
  for (const { clue } of later.slice(0, MOST_CLOCKS_TRIED)) {
    if (rank(clue) > 0) return clue;
    if (
      effectOf(clue, examples.target).isSmooth &&
      (await driftsAlong(clue, examples, stated.count, logTarget))
    )
      return clue;
  }
  return undefined;
}

async function chooseForLaterTest(evidence: Evidence): Promise<FoldChoice | undefined> {
  const time = await findLaterTime(evidence);
  if (!time) return undefined;
  const spans = horizonOf(time);
  const named = evidence.clues.filter((clue) => clue !== time && isNamedLikeEntity(clue.name));
  const entity = findNewGroups(named, evidence.stated.count);
  // Groups are kept apart only if they usually return. If they come and go, forward folds validate new ones
  // anyway.
  const group =
    entity?.share === 1 && shareOfReturningGroups(time, entity.clue) > 0.5 ? entity.clue : undefined;
  return {
    settings: { time: time.name, ...spans, ...(group && { group: group.name, newGroups: 1 }) },
    reason:
      `Folds go forward in ${quoted(time)}${describeSpans(time, spans)}, because the test rows are later` +
      `${group ? ` and have new values of ${quoted(group)}` : ""}. --shuffle overrides this.`,
  };
}

async function chooseForDrift({
  clues,
  examples,
  stated,
  logTarget,
}: Evidence): Promise<FoldChoice | undefined> {
  const clocks = clues.filter(couldBeClock).sort((a, b) => +(b.kind === "date") - +(a.kind === "date"));
  for (const clock of clocks.slice(0, MOST_CLOCKS_TRIED)) {
    if (!(await driftsAlong(clock, examples, stated.count, logTarget))) continue;
    return {
      settings: { time: clock.name, horizon: defaultHorizon(clock) || "even" },
      reason: `Folds go forward in ${quoted(clock)}, because the target drifts along it. --shuffle overrides this.`,
    };
  }
  return undefined;
}

function rowHashes(columns: readonly Clue[], side: "train" | "test"): Float64Array {
  return hashRows(
    columns.map((clue) => clue[side]!),
    columns.at(0)?.[side]!.length ?? 0,
  );
}

function chooseForTest({ clues, stated }: Evidence): FoldChoice {
  const columns = stated.copies === false ? [] : comparedColumns(clues);
  const train = rowHashes(columns, "train");
  const repeated = shareRepeated(sortedValues(train));
  const newCopies = repeated >= FEWEST_COPIES ? shareOfNew({ train, test: rowHashes(columns, "test") }) : 0;
  const entity = findNewGroups(clues, stated.count);
  // Copied rows repeat in every column, so a column that looks like an entity's id may only be repeating
  // because of the copies.
  const isOnlyCopies =
    entity && newCopies > 0 && repeated > 0.8 * shareRepeated(sortedValues(entity.clue.train));
  if (entity && !(isOnlyCopies && entity.groups > 0.5 * distinctCount(sortedValues(train)))) {
    const { clue, share } = entity;
    const isQuantity = clue.kind !== "category" && !isNamedLikeEntity(clue.name);
    return {
      settings: {
        group: clue.name,
        ...(newCopies === 1 && { copies: true }),
        ...(share < 1 && { newGroups: share }),
        ...(isQuantity && { groupIsFeature: true }),
      },
      reason:
        `Folds keep the rows of ${share < 1 ? `${percent(share)} of the values of` : "each"} ${quoted(clue)} together, because ` +
        `${share < 1 ? "that share of the" : "the"} test rows have values of it that the training table lacks. --shuffle overrides this.`,
    };
  }
  if (newCopies > 0) {
    return {
      settings: { copies: true, ...(newCopies < 1 && { newGroups: newCopies }) },
      reason:
        `Folds keep ${newCopies < 1 ? `${percent(newCopies)} of the ` : ""}copies of a row together, because ${percent(repeated)} of the ` +
        "training rows have a copy and fewer test rows do. --shuffle overrides this.",
    };
  }
  return {
    settings: { shuffle: true },
    reason:
      "Folds are shuffled, because the test rows look like a random share of the same rows. --group or --time overrides this.",
  };
}

async function chooseWithoutTest({
  clues,
  examples,
  stated,
  metric,
  logTarget,
}: Evidence): Promise<FoldChoice> {
  const columns = stated.copies === false ? [] : comparedColumns(clues);
  const hashes = rowHashes(columns, "train");
  const hasCopies =
    distinctCount(sortedValues(hashes)) >= 4 * stated.count &&
    repeatsBeyondChance(columns, hashes, examples.target);
  // Only the first of each set of copies is used. Otherwise any column with many values would look like an
  // entity's id.
  const firsts = hasCopies
    ? readGroups({ kind: "numeric", name: "", values: hashes }).ids.filter((first, row) => first === row)
    : undefined;
  const entity = await scoreEntity(
    firsts ? clues.map((clue) => ({ ...clue, train: gather(clue.train, firsts) })) : clues,
    firsts ? selectRows(examples, firsts) : examples,
    metric.needs === "distribution" ? rmse : metric,
    logTarget,
  );
  if (hasCopies) {
    return {
      settings: { copies: true },
      reason:
        `Folds keep copies of a row together, because ${percent(shareRepeated(sortedValues(hashes)))} of the rows have a copy, ` +
        "which is more than chance explains. --shuffle overrides this.",
      entity,
    };
  }
  return {
    settings: { shuffle: true },
    reason:
      "Folds are shuffled, because the rows show no drift in time and no more copies than chance explains. --group or --time overrides this.",
    entity,
  };
}

/**
 * Chooses folds whose validation rows resemble the rows to predict. Without a test file, it judges from the
 * training rows alone.
 */
export async function foldsForTask(given: Evidence): Promise<FoldChoice> {
  const evidence = { ...given, examples: withLeadingTarget(given.examples) };
  if (evidence.stated.time !== undefined) return completeStatedTime(evidence);
  const later = await chooseForLaterTest(evidence);
  if (later) return later;
  const hasTest = evidence.clues.some(({ test }) => test && test.length >= FEWEST_TEST_ROWS);
  return hasTest
    ? chooseForTest(evidence)
    : ((await chooseForDrift(evidence)) ?? chooseWithoutTest(evidence));
}
