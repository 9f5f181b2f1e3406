/** The library. Each function loads its own code, so that serving a model loads neither the queue nor the store. */
import type { ExperimentInput } from "@foldfarm/core";
import type {
  Comparison,
  AnnotationChange,
  Evaluation,
  Explanation,
  RunStatus,
  Summary,
} from "@foldfarm/formats";
import type { Endpoint } from "@foldfarm/endpoint";
import type { Profile } from "@foldfarm/profile";
import type { BackgroundOption, LoadOptions, PredictOptions, SavedModel } from "@foldfarm/serving";
import type { FarmOptions } from "./client/client.ts";
import { type Columns, type InMemory, relatedToPaths, withTableFiles } from "./experiment/memory-tables.ts";
import type { BlendRequest } from "./runs/blend.ts";
import type { EndpointOptions } from "./runs/endpoint.ts";
import type { CompareOptions } from "./runs/compare.ts";
import type { EvaluateOptions } from "./runs/evaluate.ts";
import type { ExplainOptions } from "./runs/explain.ts";
import type { RunLookup } from "./runs/find-run.ts";
import type { RowsOptions } from "./runs/later-rows.ts";
import type { RunOptions } from "./runs/run.ts";

export { type Finding, InputError, type MetricDefinition } from "@foldfarm/core";
export type { AnnotationChange, RunStatus, Summary } from "@foldfarm/formats";
export type { Dataset, Fit, FitRequest, Learner, Model } from "@foldfarm/learners";
export { MissingColumnsError } from "@foldfarm/ingest/errors";
export type { LoadOptions, Prediction, PredictOptions, Reasons, SavedModel } from "@foldfarm/serving";
export type { Comparison, CompareOptions, Endpoint, EndpointOptions, EvaluateOptions, Evaluation };
export type { BlendRequest, Columns, ExplainOptions, Explanation, Profile, RunOptions };

type Data = ExperimentInput["data"];
/** What an experiment file holds, except that its tables may be in memory. */
export type Experiment = Omit<ExperimentInput, "data"> & {
  data: Omit<Data, "train" | "test" | "tables"> & {
    train: string | Columns;
    test?: Data["test"] | Columns;
    tables?: InMemory<NonNullable<Data["tables"]>[number]>[];
  };
};

/** Trains, blends and scores an experiment, given as an object or as the path of its file. */
export async function run(experiment: Experiment | string, options: RunOptions = {}): Promise<Summary> {
  const started = { startedAt: Date.now(), ...options };
  const [{ runExperiment }, { loadExperiment, settleExperiment }] = await Promise.all([
    import("./runs/run.ts"),
    import("./experiment/experiment-file.ts"),
  ]);
  if (typeof experiment === "string") return runExperiment(await loadExperiment(experiment, {}), started);
  return withTableFiles(
    async (toPath) => {
      // A malformed experiment is passed on unchanged, so that the schema can explain what is wrong.
      const { data } = experiment as Partial<Experiment>;
      const files = data && {
        ...data,
        train: await toPath("train", data.train),
        test: await toPath("test", data.test),
        tables: await relatedToPaths(data.tables, toPath),
      };
      return runExperiment(await settleExperiment({ ...experiment, data: files }, "."), started);
    },
    (experiment as Partial<Experiment>).data?.encoding,
  );
}

/** Blends earlier runs' members, or other tools' predictions. Nothing trains. */
export async function blend(
  request: Omit<BlendRequest, "train"> & { train?: string | Columns },
  options: RunOptions = {},
): Promise<Summary> {
  const { blendPredictions } = await import("./runs/blend.ts");
  return withTableFiles(
    async (toPath) => blendPredictions({ ...request, train: await toPath("train", request.train) }, options),
    request.encoding,
  );
}

/** Every run in the store or on the server, newest first. */
export async function runs(options: FarmOptions = {}): Promise<RunStatus[]> {
  return (await import("./client/connect.ts")).withFarm(options, (client) => client.list());
}

/** Changes a run's name, note, tags or outside score. A field that is left out stays, and a null one is removed. */
export async function annotate(
  run: string,
  change: AnnotationChange,
  options: FarmOptions = {},
): Promise<RunStatus> {
  return (await import("./runs/annotation.ts")).annotateRun(run, change, options);
}

/** Writes a submission for a table of any length, and gives the number of rows. `run` is a folder, a name or an id. */
export async function predict(
  run: string,
  rows: string | Columns,
  options: RowsOptions<PredictOptions>,
): Promise<number> {
  const [{ predictFile }, { withRunAndRows }] = await Promise.all([
    import("@foldfarm/serving"),
    import("./runs/later-rows.ts"),
  ]);
  return withRunAndRows(run, rows, options, (folder, path, files) =>
    predictFile(folder, path, { ...options, ...files }),
  );
}

/** Finds which of the user's columns a run's predictions for some rows depend on, and how. Labels are optional. */
export async function explain(
  run: string,
  rows: string | Columns,
  options: ExplainOptions = {},
): Promise<Explanation> {
  return (await import("./runs/explain.ts")).explainRun(run, rows, options);
}

/** Opens a run, to predict rows in memory. Given the run's folder, it needs no store. */
export async function loadModel(
  run: string,
  options: LoadOptions & BackgroundOption & RunLookup = {},
): Promise<SavedModel> {
  const [serving, { withRunFolder }] = await Promise.all([
    import("@foldfarm/serving"),
    import("./runs/find-run.ts"),
  ]);
  return withRunFolder(run, options, (folder) => serving.loadModel(folder, options));
}

/** Says whether run `b` is really better or worse than run `a`, and what differs. Each is a folder, a name or an id. */
export async function compare(a: string, b: string, options: CompareOptions = {}): Promise<Comparison> {
  return (await import("./runs/compare.ts")).compareTwo(a, b, options);
}

/** Scores a run's model on later rows against what it claimed, and measures their drift. Labels are optional. */
export async function evaluate(
  run: string,
  rows: string | Columns,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  return (await import("./runs/evaluate.ts")).evaluateRun(run, rows, options);
}

/** Serves a run's predictions over HTTP, until it is closed. */
export async function endpoint(run: string, options: EndpointOptions = {}): Promise<Endpoint> {
  return (await import("./runs/endpoint.ts")).serveRun(run, options);
}

export interface ExploreOptions {
  readonly target?: string;
  /** The encoding of the text files, if it is not UTF-8. */
  readonly encoding?: string;
  /** Tables to compare it with. */
  readonly test?: string | Columns;
  readonly reference?: string | Columns;
}

/** A table's statistics, and what stands out in them. */
export async function explore(
  table: string | Columns,
  { target, encoding, test, reference }: ExploreOptions = {},
): Promise<Profile> {
  const [report, { checkReadable }] = await Promise.all([
    import("@foldfarm/profile"),
    import("./experiment/readable.ts"),
  ]);
  for (const path of [table, test, reference]) if (typeof path === "string") await checkReadable(path);
  return withTableFiles(
    async (toPath) =>
      report.explore({
        file: await toPath("train", table),
        target,
        encoding,
        test: await toPath("test", test),
        reference: await toPath("reference", reference),
      }),
    encoding,
  );
}
