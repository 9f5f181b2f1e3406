import {
  allRows,
  checkMetricSuits,
  type Column,
  type ColumnSettings,
  defaultMetric,
  type Fold,
  type FoldPlan,
  type FoldSettings,
  gather,
  InputError,
  listNames,
  makeFolds,
  type RowIndices,
  takeRows,
  type Task,
  type TextColumn,
} from "@foldfarm/core";
import { type DataFile, openTable, textColumn } from "@foldfarm/data";
import { parseRecipes } from "@foldfarm/features";
import { factsOf, loadMetric, priorOf, selectRows } from "@foldfarm/fitting";
import type { Hash, MetricFacts, MetricName, RowIds, Settings } from "@foldfarm/formats";
import { matchRows, readForeignFile } from "@foldfarm/imports";
import { momentOf, prepareTraining, type RelatedSettings } from "@foldfarm/ingest";
import { withSampleId } from "@foldfarm/submission";
import { columnsForFolds, foldSourcesOf, tiedTarget } from "@foldfarm/validation";
import type { JobKind } from "../job-kind.ts";
import type { ColumnFacts } from "../shared/inputs.ts";
import { memoryToParse } from "../shared/memory.ts";
import { relatedFiles, type RelatedUpload } from "../shared/related-files.ts";

export interface PrepareJob {
  params: {
    file: string;
    columns: ColumnSettings;
    recipes: Settings[];
    /** The recipes that are above version 1. Later jobs get these through the layout. */
    recipeVersions?: Readonly<Record<string, number>>;
    metric?: MetricName;
    folds: FoldSettings;
    idsOnly: boolean;
    /** The sample submission's name, if it is needed to find the id column. */
    sample?: string;
    /** The settings of each of `inputs.related`, and what is known of the moment at which rows are predicted. */
    related?: RelatedSettings;
  };
  inputs: { file: Hash; foldFile?: Hash; sample?: Hash; related?: RelatedUpload[] };
  blobs: Record<"table" | "target" | "ids" | "layout" | "foldColumns" | `fold${number}`, Hash> &
    Partial<Record<"heldTable" | "heldTarget" | "spare", Hash>>;
  facts: {
    rows: number;
    heldRows: number;
    columns: ColumnFacts[];
    /** Absent if the table has no text. */
    texts?: { name: string; characters: number }[];
    folds: number;
    task: Task;
    prior?: number[];
    metric: MetricFacts;
    notes: string[];
    /** If a related table has a time: the column that was taken as the moment, or false if none was. */
    moment?: string | false;
  };
}

async function readFoldFile(
  file: DataFile,
  id: string | undefined,
  ids: RowIds,
): Promise<Column<Float64Array>> {
  const foreign = await readForeignFile(file, id);
  const column = foreign.folds ?? (foreign.columns.length === 1 ? foreign.columns[0] : undefined);
  if (!column) {
    const names = listNames(foreign.columns.map(({ name }) => name));
    throw new InputError(
      `Cannot tell which of ${names} in ${foreign.origin} holds the folds. Name that column "fold".`,
    );
  }
  const places = matchRows(foreign, ids, "the training table");
  const { name, values } = column;
  return values instanceof Float64Array
    ? { kind: "numeric", name, values: gather(values, places) }
    : textColumn(name, places.length, (row) => values[places[row]]);
}

/** Keeps only the rows that some fold uses and renumbers the folds, so that no fit can see a hold-out row. */
function withoutHoldout({ folds, holdout }: FoldPlan, total: number): { rows?: RowIndices; folds: Fold[] } {
  if (!holdout) return { folds };
  const isUsed = new Uint8Array(total);
  for (const { train, valid } of folds)
    for (const rows of [train, valid]) for (const row of rows) isUsed[row] = 1;
  const places = allRows(total);
  const rows = places.filter((row) => isUsed[row]);
  rows.forEach((row, place) => (places[row] = place));
  return {
    rows,
    folds: folds.map(({ train, valid }) => ({ train: gather(places, train), valid: gather(places, valid) })),
  };
}

function takeIds({ rows: total, ids, kept }: RowIds, rows: RowIndices): RowIds {
  return {
    rows: rows.length,
    ids: ids && Array.from(rows, (row) => ids[row]),
    kept: { of: kept?.of ?? total, rows: kept ? gather(kept.rows, rows) : rows },
  };
}

/** Reads the training file into features, a target and folds, with any hold-out in a separate table. */
export const prepare: JobKind<PrepareJob> = {
  version: 9,
  role: "worker",
  engine: ({ metric }) => metric?.plugin,
  readsFiles: true,
  memory: memoryToParse,
  async run({ params, inputs }, blobs) {
    const stated = params.metric && (await loadMetric(params.metric));
    const sample =
      params.sample &&
      inputs.sample &&
      (await openTable({
        path: await blobs.path(inputs.sample),
        name: params.sample,
        encoding: params.columns.encoding,
      }));
    const files = await relatedFiles(inputs.related, blobs);
    const tables = params.related?.tables.map((settings) => ({ settings, file: files.get(settings.name)! }));
    const prepared = await prepareTraining(
      { path: await blobs.path(inputs.file), name: params.file },
      {
        columns: params.columns,
        recipes: parseRecipes(params.recipes),
        metric: stated,
        idsOnly: params.idsOnly,
        related: tables && { ...params.related, tables },
        ...columnsForFolds(params.folds),
      },
    );
    const metric = stated ?? defaultMetric(prepared.layout.task);
    checkMetricSuits(metric, prepared.target);
    const metricFacts = factsOf(metric, params.metric?.plugin);
    const layout = sample
      ? withSampleId(prepared.layout, params.sample!, sample.names, metricFacts)
      : prepared.layout;

    const all = { features: prepared.table, target: prepared.target };
    const allIds = { rows: all.features.rows, ids: prepared.ids, kept: prepared.kept };
    const foldFile = inputs.foldFile &&
      params.folds.file && {
        path: await blobs.path(inputs.foldFile),
        name: params.folds.file,
        encoding: layout.encoding,
      };
    const sources = foldSourcesOf(
      params.folds,
      prepared,
      foldFile ? await readFoldFile(foldFile, layout.id, allIds) : undefined,
    );
    const carried = [sources.together, sources.time, sources.given].filter((column) => column !== undefined);
    const plan = makeFolds(params.folds, all.target, sources);
    const { rows, folds } = withoutHoldout(plan, allIds.rows);
    const { features, target } = rows ? selectRows(all, rows) : all;
    const held =
      plan.holdout && selectRows({ ...all, target: tiedTarget(all.target, sources) }, plan.holdout);

    const foldBlobs: Record<`fold${number}`, Hash> = {};
    for (const [index, fold] of folds.entries()) foldBlobs[`fold${index}`] = await blobs.write(fold);
    return {
      blobs: {
        table: await blobs.write(features),
        target: await blobs.write(target),
        ids: await blobs.write(rows ? takeIds(allIds, rows) : allIds),
        layout: await blobs.write({ ...layout, background: prepared.background }),
        foldColumns: await blobs.write(
          rows ? takeRows({ rows: allIds.rows, columns: carried }, rows).columns : carried,
        ),
        ...foldBlobs,
        ...(prepared.spare.length > 0 && { spare: await blobs.write(prepared.spare) }),
        ...(held && {
          heldTable: await blobs.write(held.features),
          heldTarget: await blobs.write(held.target),
        }),
      },
      facts: {
        rows: features.rows,
        heldRows: held?.features.rows ?? 0,
        texts: features.texts?.map(describeText),
        columns: features.columns.map((column) => ({
          ...describeColumn(column),
          aggregateOf: prepared.aggregates?.get(column.name),
        })),
        moment: momentOf(layout),
        folds: folds.length,
        task: layout.task,
        prior: priorOf(target),
        metric: metricFacts,
        notes: [...prepared.notes, ...plan.notes],
      },
    };
  },
};

function describeColumn(column: Column): ColumnFacts {
  const { name, kind } = column;
  if (kind === "category") return { name, kind, levels: column.levels.length };
  const levels = countWholeValues(column.values);
  return { name, kind, ...(levels !== undefined && { levels }) };
}

/** The number of distinct values, with missing as one of them. Undefined if any value is a fraction. */
function countWholeValues(values: Float32Array): number | undefined {
  const distinct = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (!Number.isInteger(value) && !Number.isNaN(value)) return undefined;
    distinct.add(value);
  }
  return distinct.size;
}

function describeText({ name, codes, levels }: TextColumn): { name: string; characters: number } {
  return { name, characters: codes.reduce((sum, code) => sum + (code < 0 ? 0 : levels[code].length), 0) };
}
