import {
  type CategoryColumn,
  type Column,
  type ColumnSettings,
  type Metric,
  matchName,
  outputCount,
  takeRows,
  type Task,
} from "@foldfarm/core";
import {
  checkPredictionCount,
  type ColumnRequest,
  type DataFile,
  readAll,
  isNamedLikeId,
} from "@foldfarm/data";
import { type Recipe, recipeVersions } from "@foldfarm/features";
import { buildFeatures } from "./build.ts";
import { columnNamed, commaShownBy, emptyRowNotes, idsOf, openInput } from "./input.ts";
import { type Layout, plain, type SourceColumn, type SourceRows } from "./layout.ts";
import { joinRelatedTables, openRelatedTables, type RelatedOptions } from "./related-training.ts";
import { findRoles, requireNamed, withFileNames } from "./roles.ts";
import type { LabelledRows } from "./rows.ts";
import { leftOutNotes, listingBadSources, statedTypeOf, typeCarried, typeSources } from "./sources.ts";
import { spareColumns } from "./spare.ts";
import { keepIds, readTarget } from "./target.ts";
import { inferTask, peekAtTarget, targetNames, taskHint } from "./task.ts";
import { textNotes } from "./texts.ts";
import { ID_LIKE } from "./unusable.ts";

export interface TrainingOptions {
  readonly columns: ColumnSettings;
  readonly recipes: readonly Recipe[];
  /** A built-in metric's name, or a plug-in's metric. */
  readonly metric?: string | Metric;
  /** Columns to return typed: groups, times, fold numbers. */
  readonly carry?: readonly string[];
  /** Those of `carry` that are features too. */
  readonly carriedFeatures?: readonly string[];
  /** Nothing will train, so ids and a target are enough. */
  readonly idsOnly?: boolean;
  readonly related?: RelatedOptions;
}

export interface PreparedTraining extends LabelledRows {
  readonly layout: Layout;
  /** The layout's `background`, which is kept apart here because it is not JSON. */
  readonly background: SourceRows;
  /** In the order of `carry`. Dates are days since 1970. */
  readonly carried: readonly Column<Float64Array>[];
  /** Columns that are not features but may show how rows belong together. */
  readonly spare: readonly SourceColumn[];
  /** For each feature that is an aggregate of a related table, that table's name. */
  readonly aggregates?: ReadonlyMap<string, string>;
}

function requestsFor(
  names: readonly string[],
  settings: ColumnSettings,
  asText: readonly unknown[],
): ColumnRequest[] {
  return names.map((name) => ({
    name,
    asText: asText.includes(name) || (statedTypeOf(settings, name) ?? "number") !== "number",
  }));
}

/** Reads a training table, decides its columns' types and its task, and builds its features. */
export async function prepareTraining(file: DataFile, options: TrainingOptions): Promise<PreparedTraining> {
  const { recipes, carry: carryAsAsked = [] } = options;
  const stated = taskHint(options.columns, options.metric);
  const { source, reading } = await openInput(file, options.columns);
  const { names } = source;
  const settings = withFileNames(options.columns, names);
  const carry = carryAsAsked.map((name) => matchName(name, names) ?? name);
  const { missing, decimal, encoding, weight } = settings;
  const targets = targetNames(settings);
  const roles = findRoles(settings, names, reading.origin);
  for (const name of carry) requireNamed("the folds", name, names, reading.origin);
  const hint = stated ?? (await peekAtTarget(source, targets[0], reading));

  const possibleId =
    settings.id ?? (isNamedLikeId(names[0]) && !names[0].includes(":") ? names[0] : undefined);
  const tables = await openRelatedTables(options.related, settings, { names, origin: reading.origin });
  const keys = tables.flatMap(({ matches }) => matches);
  const spelled = [possibleId, ...carry, ...keys, ...(hint === "regression" ? [] : targets)];
  const raw = await readAll(file, source, requestsFor(names, settings, spelled));

  const notes = [...source.notes];
  const task: Task =
    hint === "regression"
      ? { kind: "regression", outputs: targets }
      : inferTask(columnNamed(raw, targets[0]) as CategoryColumn, hint, options, reading, notes);
  checkPredictionCount(reading.origin, raw.rows, outputCount(task));
  const typedTargets = targets.filter((name) => statedTypeOf(settings, name));
  const statedTargets = typedTargets.length > 0 ? typedTargets : undefined;
  const unwanted = new Set([
    ...(settings.drop ?? []),
    ...carry.filter((_, at) => !options.carriedFeatures?.includes(carryAsAsked[at])),
  ]);
  const candidates = raw.columns.filter(({ name }) => !roles.has(name));
  const { target, kept } = listingBadSources(
    () => readTarget(raw, { targets, task, weight, statedTargets }, reading, notes),
    candidates,
    { settings, reading, unwanted },
  );
  const keep = (column: Column<Float64Array>): Column<Float64Array> =>
    kept ? takeRows({ rows: raw.rows, columns: [column] }, kept.rows).columns[0] : column;

  const own = typeSources(candidates, { settings, reading, unwanted, carried: carry, keep }, notes);
  const rows = kept?.rows.length ?? raw.rows;
  const joined =
    options.related &&
    (await joinRelatedTables(
      tables,
      options.related,
      { raw, rows, typed: own, settings, reading, keep },
      notes,
    ));
  const typed = joined?.typed ?? own;
  const isOwn = ({ name }: SourceColumn): boolean => !joined || names.includes(name);
  const { table, sources, background } = await buildFeatures(rows, typed, {
    recipes,
    roles,
    unwanted,
    origin: reading.origin,
    mayBeEmpty: options.idsOnly ?? false,
  });

  const isPossibleIdUnused =
    typed.at(0)?.unusable === ID_LIKE && typed[0].name === possibleId && sources.at(0)?.name !== possibleId;
  const id = settings.id ?? (isPossibleIdUnused ? possibleId : joined?.uniqueKey);
  if (id !== settings.id) notes.push(`${JSON.stringify(id)} is taken as the id column.`);
  notes.push(...leftOutNotes(typed.filter(({ name }) => name !== id)));
  notes.push(...textNotes(table), ...emptyRowNotes(raw, id !== undefined, reading));

  const columns = table.columns.map((column) => ({
    name: column.name,
    levels: column.kind === "category" ? column.levels : undefined,
  }));
  return {
    table,
    target,
    ids: keepIds(idsOf(raw, id), kept),
    layout: plain({
      id,
      targets,
      weight,
      task,
      missing,
      decimal,
      encoding,
      shownDecimal: commaShownBy(reading),
      statedTargets,
      sources: sources.filter(isOwn),
      related: joined && { ...joined.layout, sources: sources.filter((source) => !isOwn(source)) },
      recipes,
      recipeVersions: recipeVersions(recipes),
      columns,
      texts: table.texts?.map(({ name }) => name),
    }),
    background,
    notes,
    spare: spareColumns(typed.filter(isOwn), table, columnNamed(raw, settings.id), reading),
    carried: carry.map((name, at) => ({
      ...keep(typeCarried(columnNamed(raw, name)!, settings, reading)),
      name: carryAsAsked[at],
    })),
    kept,
    aggregates: joined?.aggregates,
  };
}
