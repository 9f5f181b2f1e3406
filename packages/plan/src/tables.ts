import type { UnseenLevels } from "@foldfarm/checks";
import { fileName, keepsGroups } from "@foldfarm/core";
import { parseRecipes, recipeVersions } from "@foldfarm/features";
import { type Engine, type Hash, hashJson, type RunSetup } from "@foldfarm/formats";
import { createJob, type Reference, type ShardOf, type TableSize, type Ties } from "@foldfarm/jobs";
import type { SeriesShape } from "@foldfarm/series";
import type { Farm } from "./farm.ts";
import { testFiles, uploadOf } from "./files.ts";
import { tableFile } from "./table-file.ts";
import { metricFor } from "./plugins.ts";
import { findSeries } from "./series.ts";
import { relatedSettings, relatedUploads } from "./related-tables.ts";

/** Rows that no member trains on and all predict: a test file, or the hold-out. */
export interface Unseen {
  readonly table: Hash;
  readonly rows: number;
  /** With a sentence model: the blobs that between them have a vector for each of its texts. */
  readonly embeddings?: readonly Hash[];
}

export interface TestUpload {
  readonly name?: string;
  readonly file: string;
  readonly blob: Hash;
}

/** A run's files, after they have been read into tables of features. */
export interface Tables {
  readonly train: ShardOf<"prepare">;
  readonly folds: readonly Hash[];
  readonly ties: Ties;
  /** Set if the rows form a dated series or a panel. */
  readonly series?: SeriesShape;
  readonly reference?: Reference;
  /** With a sentence model: the vectors of the training table's texts, and those with the reference rows' added. */
  readonly embeddings?: { readonly engine: Engine } & Record<"train" | "withReference", readonly Hash[]>;
  readonly tests: readonly (Unseen & {
    readonly name?: string;
    readonly ids: Hash;
    readonly unseenLevels?: UnseenLevels[];
  })[];
  /** The test tables, then the hold-out if there is one. */
  readonly unseen: readonly Unseen[];
}

export function testUploads(setup: RunSetup, farm: Farm): Promise<TestUpload[]> {
  return Promise.all(
    testFiles(setup.experiment).map(async ({ name, path }) => ({
      name,
      ...(await tableFile(setup, path, farm)),
    })),
  );
}

/** About how many rows a cell trains on. */
export function foldRows({ train: { facts } }: Tables): number {
  return Math.ceil(facts.rows * (1 - 1 / Math.max(facts.folds, 2)));
}

/** About how many columns are made from one text. */
const COLUMNS_A_TEXT = 24;

export function tableSize(tables: Tables): TableSize {
  const { rows, columns, texts = [], task } = tables.train.facts;
  const characters = texts.reduce((sum, text) => sum + text.characters, 0);
  return {
    rows,
    foldRows: foldRows(tables),
    columns: columns.length + COLUMNS_A_TEXT * texts.length,
    characters,
    task,
  };
}

/** Two runs' members can be blended together if this hash of their ids and targets is equal. */
export function rowsHash({ train: { blobs } }: Tables): Hash {
  return hashJson([blobs.ids, blobs.target]);
}

export function trainsNothing({ experiment: { members, portfolio } }: RunSetup): boolean {
  return !portfolio && members?.every((member) => !("learner" in member)) === true;
}

async function prepareTraining(setup: RunSetup, farm: Farm, foldTime?: string): Promise<ShardOf<"prepare">> {
  const { data, features, metric: stated, folds } = setup.experiment;
  const {
    train,
    test: _test,
    sampleSubmission,
    reference: _reference,
    folders: _folders,
    series: _series,
    tables: _tables,
    moment: _moment,
    ...columns
  } = data;
  const metric = stated === undefined ? undefined : metricFor(stated, setup.engines);
  const { file, blob } = await tableFile(setup, train, farm);
  const sample = data.id === undefined ? sampleSubmission : undefined;
  const job = createJob(
    "prepare",
    {
      file,
      columns,
      recipes: parseRecipes(features),
      recipeVersions: recipeVersions(features),
      metric,
      idsOnly: trainsNothing(setup),
      sample: sample && fileName(sample),
      related: relatedSettings(setup, foldTime),
      folds: { ...folds, file: folds.file && fileName(folds.file) },
    },
    {
      file: blob,
      foldFile: folds.file && uploadOf(setup, folds.file),
      sample: sample && uploadOf(setup, sample),
      related: relatedUploads(setup),
    },
  );
  return farm.need(job);
}

async function prepareReference(
  setup: RunSetup,
  { blobs }: ShardOf<"prepare">,
  farm: Farm,
): Promise<Reference | undefined> {
  const { reference } = setup.experiment.data;
  if (!reference) return undefined;
  const scored = [blobs.table, blobs.heldTable].filter((table) => table !== undefined);
  const inputs = {
    file: uploadOf(setup, reference.file),
    layout: blobs.layout,
    scored,
    related: relatedUploads(setup),
  };
  const shard = await farm.need(createJob("reference", { file: fileName(reference.file) }, inputs));
  for (const note of shard.facts.notes) farm.note(note);
  return { ...shard.blobs, weight: reference.weight };
}

/** Every file is read before anything trains, so that a fault in one costs no work. */
export async function prepareTables(
  setup: RunSetup,
  uploads: readonly TestUpload[],
  farm: Farm,
  foldTime = setup.experiment.folds.time,
): Promise<Tables> {
  const train = await prepareTraining(setup, farm, foldTime);
  for (const note of train.facts.notes) farm.note(note);

  const idsOnly = trainsNothing(setup);
  const align = async ({ name, file, blob }: TestUpload) => {
    const { blobs, facts } = await farm.need(
      createJob(
        "align",
        { file, idsOnly },
        { file: blob, layout: train.blobs.layout, related: relatedUploads(setup) },
      ),
    );
    for (const note of facts.notes) farm.note(note);
    for (const finding of facts.findings ?? []) farm.report(finding);
    return { name, ...blobs, unseenLevels: facts.unseen, rows: facts.rows };
  };
  const [series, reference, tests] = await Promise.all([
    findSeries(setup.experiment, train, farm),
    prepareReference(setup, train, farm),
    Promise.all(uploads.map(align)),
  ]);
  const { heldTable, foldColumns } = train.blobs;
  const { folds } = setup.experiment;
  return {
    train,
    folds: Array.from({ length: train.facts.folds }, (_, fold) => train.blobs[`fold${fold}`]),
    ties: {
      groups: keepsGroups(folds) ? foldColumns : undefined,
      times: folds.time === undefined ? undefined : foldColumns,
    },
    series,
    reference,
    tests,
    unseen: heldTable === undefined ? tests : [...tests, { table: heldTable, rows: train.facts.heldRows }],
  };
}
