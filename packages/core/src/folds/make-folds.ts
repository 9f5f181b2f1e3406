import { InputError, listNames } from "../errors.ts";
import { createRng, type Rng } from "../rng.ts";
import { DEFAULT_FOLDS, type FoldSettings, lengthOf } from "../settings/folds.ts";
import { allRows, type Column, type RowIndices } from "../table.ts";
import type { Target } from "../task.ts";
import { type Fold, foldsFrom } from "./fold.ts";
import { forwardFolds, latestFold, readTimes } from "./forward.ts";
import { givenFolds } from "./given.ts";
import { dealGroups, type Groups, packGroups, readGroups } from "./grouped.ts";
import { type Balance, balanceOf, dealRows } from "./stratified.ts";

/** A run's folds and hold-out. Row indices refer to the whole table. */
export interface FoldPlan {
  /** With repeats, all folds of the first repeat come first, then those of the second, and so on. */
  readonly folds: Fold[];
  /** The hold-out rows, which are in no fold. */
  readonly holdout?: RowIndices;
  /** Sentences that tell the user about anything unexpected in the folds. */
  readonly notes: string[];
}

/** The columns that folds are made from. */
export interface FoldSources {
  /** Rows with the same value stay together. */
  readonly together?: Column<Float64Array>;
  readonly time?: Column<Float64Array>;
  /** Each row's fold, from the user's column or file. */
  readonly given?: Column<Float64Array>;
}

export function makeFolds(settings: FoldSettings, target: Target, sources: FoldSources): FoldPlan {
  const { count = DEFAULT_FOLDS, group, holdout: share, horizon = "even", gap = 0 } = settings;
  const source = settings.column ?? settings.file ?? "";
  const groups = sources.together && readGroups(sources.together);
  const times = sources.time && readTimes(sources.time);
  const timeline = times && { times, groups, gap: lengthOf(gap) };
  const balance = balanceOf(target, settings.stratify);
  const everyRow = allRows(balance.values.length);
  const rng = createRng(settings.seed);

  const seal = (share: number): Fold =>
    timeline ? latestFold(timeline, everyRow, share) : sealAtRandom(balance, groups, everyRow, share, rng);
  const sealed = share === undefined ? undefined : seal(share);
  const rows = sealed?.train ?? everyRow;
  const draw = (): Fold[] => {
    if (sources.given) return givenFolds(sources.given, source, rows);
    if (timeline)
      return forwardFolds(timeline, rows, count, horizon === "even" ? undefined : lengthOf(horizon));
    return groups ? dealGroups(balance, groups, rows, count, rng) : dealRows(balance, rows, count, rng);
  };
  const draws = Array.from({ length: settings.repeats ?? 1 }, draw);

  const unscored = rows.length - draws[0].reduce((sum, { valid }) => sum + valid.length, 0);
  const unused = everyRow.length - rows.length - (sealed?.valid.length ?? 0);
  const notes = [
    sources.given && `${JSON.stringify(source)} gives ${draws[0].length} folds.`,
    sealed && `${sealed.valid.length} of ${everyRow.length} rows are sealed as the hold-out.`,
    unused > 0 &&
      `${unused} other rows are not used, since they share a group with the hold-out, lie in the gap before it or have no time.`,
    times &&
      draws[0].length < count &&
      `Only ${draws[0].length} spans have enough earlier rows to train on, so there are that many folds.`,
    unscored > 0 &&
      `${unscored} ${times ? "of the earliest " : ""}rows are for training only, and are not scored.`,
    times && groups && "No fold trains on the earlier rows of a group that it validates.",
    groups?.blanks && `${groups.blanks} rows have no ${JSON.stringify(group)}. Each is a group of its own.`,
    describeRareClasses(target, draws[0]),
  ].filter((note) => typeof note === "string");
  return { folds: draws.flat(), ...(sealed && { holdout: sealed.valid }), notes };
}

function sealAtRandom(
  balance: Balance,
  groups: Groups | undefined,
  rows: RowIndices,
  share: number,
  rng: Rng,
): Fold {
  const [sealed] = foldsFrom(
    packGroups(balance, groups?.ids ?? rows, rows, [share, 1 - share], rng),
    1,
    rows,
  );
  if (sealed.valid.length > 0 && sealed.train.length > 0) return sealed;
  throw new InputError(
    `Cannot hold out ${share} of ${rows.length} rows${groups ? ` in whole groups of ${JSON.stringify(groups.name)}` : ""}: ` +
      `there are too few. Raise "folds.holdout" or remove it.`,
  );
}

function describeRareClasses({ task, values }: Target, folds: readonly Fold[]): string | undefined {
  if (task.kind === "regression") return undefined;
  const foldsWith = new Uint32Array(task.classes.length);
  for (const { valid } of folds) {
    const isPresent = new Uint8Array(foldsWith.length);
    for (const row of valid) isPresent[values[row]] = 1;
    isPresent.forEach((flag, label) => (foldsWith[label] += flag));
  }
  const rare = task.classes.filter((_, label) => foldsWith[label] < folds.length);
  return rare.length > 0 ? `Some folds have no validation row of the class ${listNames(rare)}.` : undefined;
}
