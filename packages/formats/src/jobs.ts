import type {
  ColumnSettings,
  EnsembleSettings,
  Finding,
  FoldSettings,
  ImportMember,
  Task,
} from "@foldfarm/core";
import type { BlendResult, Caps, OptionalStep, ScoreOnRows } from "@foldfarm/ensemble";
import type { Lineage, Manifest, SubmissionForm } from "./artifact.ts";
import type { FoldChoice, Ties } from "./fold-choice.ts";
import { type Hash, hashJson } from "./hash.ts";
import type { Insights } from "./insights.ts";
import type { Engine, MetricFacts, MetricName, Settings, Training } from "./training.ts";

type None = Record<string, never>;

/** Cells' predictions. A part with a fold covers that fold's validation rows. */
export type Parts = { predictions: Hash; fold?: Hash }[];

/** Rows that join a fold's training rows. */
export interface Reference {
  readonly table: Hash;
  readonly target: Hash;
  readonly weight: number;
}

export interface ColumnFacts {
  readonly name: string;
  readonly kind: "numeric" | "category";
  /** How many distinct values a category, or a column of whole numbers, has. */
  readonly levels?: number;
}

/** A category's values in a later table that the training table lacks. */
export interface UnseenLevels {
  readonly name: string;
  readonly rows: number;
  readonly examples: readonly string[];
}

export interface NamedPredictions {
  readonly name: string;
  readonly predictions: Hash;
}

/**
 * Every kind of job: its `params` and the blobs that are its `inputs`; then the `blobs` that it makes, and the
 * `facts`, small enough for its shard, that later planning needs.
 */
export interface JobKinds {
  /** Finds the planets in a folder of observations, from its files' names and the tables beside it. */
  survey: {
    params: { part: string; files: string[] };
    inputs: { tables: Record<string, Hash> };
    blobs: { instrument: Hash; planets: Hash };
    /** Each observation's file names, by their roles. */
    facts: { observations: { planet: string; files: Record<string, string> }[]; missing: string[] };
  };
  /** One observation's detector frames become a base spectrum and features. */
  observe: {
    params: { files: Record<string, string> };
    inputs: { instrument: Hash; files: Record<string, Hash> };
    blobs: { result: Hash };
    facts: None;
  };
  /** Processed observations become a Parquet file with a row for each planet. */
  tabulate: {
    params: { part: string };
    inputs: { planets: Hash; observations: { planet: string; result: Hash }[] };
    blobs: { file: Hash };
    facts: { notes: string[] };
  };
  /** The training file becomes features, a target and folds. Held-out rows go in a table of their own. */
  prepare: {
    params: {
      file: string;
      columns: ColumnSettings;
      recipes: Settings[];
      /** The recipes that are above version 1. Later jobs get these through the layout. */
      recipeVersions?: Readonly<Record<string, number>>;
      metric?: MetricName;
      folds: FoldSettings;
      idsOnly: boolean;
      /** The sample submission, where it must say which column is the id. */
      sample?: string;
    };
    inputs: { file: Hash; foldFile?: Hash; sample?: Hash };
    blobs: Record<"table" | "target" | "ids" | "layout" | "foldColumns" | `fold${number}`, Hash> &
      Partial<Record<"heldTable" | "heldTarget" | "spare", Hash>>;
    facts: {
      rows: number;
      heldRows: number;
      columns: ColumnFacts[];
      folds: number;
      task: Task;
      prior?: number[];
      metric: MetricFacts;
      notes: string[];
    };
  };
  /** Compares the training rows with the test rows, or with each other, to find the folds that resemble the task. */
  chooseFolds: {
    params: { stated: FoldSettings; metric: MetricName; file: string; testFiles: string[] };
    /** `spare` lists columns that are not features, which are read from the files. */
    inputs: Record<"table" | "target" | "ids" | "layout" | "file", Hash> &
      Record<"tests" | "testFiles", Hash[]> & { spare?: Hash };
    blobs: None;
    facts: FoldChoice;
  };
  /** Divides a fold's training rows again, for the members that a stacked member builds on. */
  innerFolds: {
    params: { rows: number };
    inputs: Pick<Ties, "groups"> & { outer: Hash; folds: Hash[] };
    blobs: Record<`fold${number}`, Hash>;
    facts: { folds: number };
  };
  /** A test file becomes the training table's columns. With `idsOnly` it need have none of them. */
  align: {
    params: { file: string; idsOnly: boolean };
    inputs: { file: Hash; layout: Hash };
    blobs: { table: Hash; ids: Hash };
    facts: { rows: number; notes: string[]; findings?: Finding[]; unseen?: UnseenLevels[] };
  };
  /** Looks for leaks and copied rows, and summarises the columns. `group` and `time` are the folds' columns. */
  checkTraining: {
    params: { group?: string; time?: string; keepsCopiesTogether: boolean };
    inputs: Record<"table" | "target" | "layout" | "foldColumns", Hash>;
    blobs: { summaries: Hash };
    facts: { findings: Finding[] };
  };
  /** Compares a test table with the training table. `role` is what findings call it. */
  checkTest: {
    params: { role: string; unseen?: UnseenLevels[]; isShuffled: boolean };
    inputs: Record<"train" | "test" | "layout" | "summaries", Hash>;
    blobs: None;
    facts: { findings: Finding[] };
  };
  /** A reference file becomes training rows, less any that `scored` tables have. */
  reference: {
    params: { file: string };
    inputs: { file: Hash; layout: Hash; scored: Hash[] };
    blobs: { table: Hash; target: Hash };
    facts: { rows: number; notes: string[] };
  };
  /** The submission's layout: the sample file's, or else the metric's. */
  form: {
    params: { file?: string; metric: MetricFacts };
    inputs: { file?: Hash; layout: Hash; tests: Hash[] };
    /** For each test file, the ids that its submission gets. */
    blobs: Record<`ids${number}`, Hash>;
    facts: { form: SubmissionForm; findings: Finding[] };
  };
  /** Somebody's prediction files become members, or are refused. */
  import: {
    params: Pick<ImportMember, "columns" | "holds" | "folds" | "vouch"> & {
      file: string;
      testFiles: string[];
      metric: MetricFacts;
    };
    inputs: Record<"file" | "layout" | "table" | "target" | "ids", Hash> &
      Record<"testFiles" | "folds" | "testIds", Hash[]> & { manifest?: Hash };
    /** `oof0`, `test0.0`…: by member, and then by each test file that it has predictions for. */
    blobs: Record<string, Hash>;
    /** Members have names only if the file holds several. */
    facts: {
      members: { name?: string }[];
      lineage?: Lineage;
      /** Absent if that cannot be told. */
      hasOurFolds?: boolean;
      /** Those that an imported artifact carries. */
      findings?: readonly Finding[];
    };
  };
  /** A table gains members' predictions as columns. */
  stack: {
    params: None;
    inputs: { table: Hash; layout: Hash; members: NamedPredictions[] };
    blobs: { table: Hash };
    facts: None;
  };
  /** Test rows become training rows, labelled by the mean of some members' predictions. */
  label: {
    params: { confidence: number; logScale?: true };
    inputs: { layout: Hash; tests: { table: Hash; predictions: Hash[] }[] };
    blobs: { table: Hash; target: Hash };
    facts: { rows: number };
  };
  /** A cell. Without a fold it is a refit: it trains on every row, and has no OOF predictions. */
  fit: {
    params: Training & { seed: number; rounds?: number };
    inputs: Ties & {
      table: Hash;
      target: Hash;
      fold?: Hash;
      reference?: Reference;
      pseudo?: Reference;
    };
    blobs: { model: Hash; oof: Hash; history: Hash };
    facts: { loss?: number; rounds?: number; modelBytes: number; trainingPrior?: number[] };
  };
  /** The same work on an inner fold. It is no cell of the run, and only a stacked member reads its predictions. */
  innerFit: JobKinds["fit"];
  /** Scores each candidate column beside the chosen ones, on inner folds of a fold's training rows. */
  audition: {
    params: Training & { chosen: string[]; candidates: string[]; metric: MetricName; folds: FoldSettings };
    inputs: Ties & { table: Hash; target: Hash; fold?: Hash };
    blobs: None;
    /** Higher is better. Null where the metric is undefined. */
    facts: { merits: (number | null)[] };
  };
  predict: {
    params: { engine?: Engine };
    inputs: { model: Hash; table: Hash };
    blobs: { predictions: Hash };
    facts: None;
  };
  /** How long a model takes over one row. Alone among jobs, its result depends on the machine. */
  time: {
    params: None;
    inputs: { model: Hash; table: Hash };
    blobs: None;
    facts: { milliseconds: number };
  };
  /** Cells' predictions become a member's. */
  average: {
    params: { rows: number; outputs: number; logScale?: true };
    /** The rows that `overrides` predict take the mean of those in place of the mean of `parts`. */
    inputs: { parts: Parts; overrides?: Parts };
    blobs: { predictions: Hash };
    facts: None;
  };
  /** Predictions of two classes change places, for a run whose positive class is the other one. */
  swap: {
    params: None;
    inputs: { predictions: Hash };
    blobs: { predictions: Hash };
    facts: None;
  };
  /** Paired per-row losses of a contender and a rival, on the rows that the contender has predicted. */
  compare: {
    params: { metric: MetricFacts };
    inputs: Pick<Ties, "groups"> & { target: Hash; contender: Parts; rival?: Hash };
    blobs: None;
    /** `blendLoss` is that of their best mixture, which gives the contender `share`. */
    facts: {
      loss: number;
      rivalLoss: number;
      standardError: number;
      blendLoss: number;
      share: number;
      beatsChance: boolean;
    };
  };
  /** `joining` takes `share` of a mixture. */
  mix: {
    params: { share: number };
    inputs: { into: Hash; joining: Hash };
    blobs: { predictions: Hash };
    facts: None;
  };
  blend: {
    params: { metric: MetricName; settings: EnsembleSettings; steps?: OptionalStep[]; caps?: Caps };
    inputs: Ties & { target: Hash; folds: Hash[]; members: NamedPredictions[] };
    blobs: { oof: Hash };
    facts: BlendResult;
  };
  /** What the report shows beyond the blend's own result, and the hold-out's score. */
  inspect: {
    params: { metric: MetricName } & Pick<BlendResult, "blend">;
    inputs: {
      target: Hash;
      oof: Hash;
      members: (NamedPredictions & { weight: number; histories: Hash[]; seeds: Parts[] })[];
      holdout?: { target: Hash; members: NamedPredictions[] };
    };
    blobs: None;
    facts: { insights: Insights; holdout?: ScoreOnRows };
  };
  /** One member's score on the sealed rows, by a rule that is fitted to its OOF predictions. */
  holdout: {
    params: { metric: MetricName; settings: EnsembleSettings };
    inputs: { target: Hash; folds: Hash[]; oof: Hash; heldTarget: Hash; predictions: Hash };
    blobs: None;
    facts: { score?: number };
  };
  /** The files that the user gets. Its blobs are named by their paths in the run's folder. */
  assemble: {
    params: Pick<
      Manifest,
      | "metric"
      | "prior"
      | "folds"
      | "members"
      | "blend"
      | "score"
      | "withoutImports"
      | "submission"
      | "findings"
      | "columnSummaries"
    >;
    inputs: {
      oof: Hash;
      target: Hash;
      ids: Hash;
      layout: Hash;
      folds: Hash[];
      tests: { name?: string; ids: Hash; members: NamedPredictions[] }[];
    };
    blobs: Record<string, Hash>;
    facts: None;
  };
  /** Every member's predictions and the folds, for other tools. Blobs are named as `assemble`'s are. */
  export: {
    params: None;
    inputs: {
      target: Hash;
      ids: Hash;
      layout: Hash;
      folds: Hash[];
      members: NamedPredictions[];
      tests: { name?: string; ids: Hash; members: NamedPredictions[] }[];
    };
    blobs: Record<string, Hash>;
    facts: None;
  };
}
export type JobKind = keyof JobKinds;

/** Raise a kind's version whenever the same job would give another result. */
const JOB_VERSIONS: Record<JobKind, number> = {
  survey: 1,
  observe: 1,
  tabulate: 1,
  prepare: 4,
  chooseFolds: 1,
  innerFolds: 1,
  align: 2,
  checkTraining: 1,
  checkTest: 1,
  reference: 1,
  form: 2,
  import: 2,
  stack: 1,
  label: 1,
  fit: 1,
  innerFit: 1,
  audition: 2,
  predict: 1,
  time: 1,
  average: 1,
  swap: 1,
  compare: 2,
  mix: 1,
  blend: 3,
  inspect: 2,
  holdout: 2,
  assemble: 3,
  export: 2,
};

export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly version: number;
  readonly params: JobKinds[Kind]["params"];
  readonly inputs: JobKinds[Kind]["inputs"];
}

export function createJob<Kind extends JobKind>(
  kind: Kind,
  params: JobKinds[Kind]["params"],
  inputs: JobKinds[Kind]["inputs"],
): Job<Kind> {
  return { kind, version: JOB_VERSIONS[kind], params, inputs };
}

/** A job's name, in the queue and in the store. */
export function jobKey(job: Job): Hash {
  return hashJson(job);
}
