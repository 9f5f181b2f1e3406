import { cp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { artifactPaths } from "@foldfarm/formats";
import {
  ArtifactFolder,
  type BackgroundOption,
  loadModel,
  type LoadOptions,
  type SavedModel,
} from "@foldfarm/serving";
import { isFolder } from "@foldfarm/sources";
import { checkReadable } from "../experiment/readable.ts";
import type { RunLookup } from "../runs/find-run.ts";
import { type PackedPredictions, packPredictions } from "./columns.ts";
import { lookupFrom } from "./lookup.ts";
import { type Call, reportingTo } from "./protocol.ts";

type FileOptions = NonNullable<Parameters<SavedModel["predictFile"]>[1]>;

interface PredictRequest {
  /** A copy of the run's files that belongs to this process. */
  readonly folder: string;
  /** The path of a file, or a few rows. */
  readonly rows: string | { readonly names: readonly string[]; readonly cells: readonly unknown[][] };
  readonly options: FileOptions & LoadOptions & BackgroundOption;
}

/** The models that have predicted, by their folder and then by `withoutImports`. */
const warm = new Map<string, Map<boolean, Promise<SavedModel>>>();

function modelIn(folder: string, withoutImports = false): Promise<SavedModel> {
  const blends = warm.get(folder) ?? new Map<boolean, Promise<SavedModel>>();
  warm.set(folder, blends);
  if (!blends.has(withoutImports)) {
    const loading = loadModel(folder, { withoutImports });
    blends.set(withoutImports, loading);
    // The user may install what was missing, and try again.
    loading.catch(() => blends.delete(withoutImports));
  }
  return blends.get(withoutImports)!;
}

async function predictWith(
  model: SavedModel,
  { rows, options }: PredictRequest,
  call: Call,
): Promise<PackedPredictions[]> {
  if (typeof rows !== "string") {
    const records = rows.cells.map((cells) =>
      Object.fromEntries(rows.names.map((name, at) => [name, cells[at]])),
    );
    const predictions = await model.predict(records, options);
    return predictions.length > 0 ? [packPredictions(model.task, predictions)] : [];
  }
  for (const path of [rows, ...(options.tables ?? []).map(({ file }) => file)])
    if (!(await isFolder(path))) await checkReadable(path);
  const batches: PackedPredictions[] = [];
  for await (const batch of model.predictFile(rows, { ...options, ...reportingTo(call) })) {
    batches.push(packPredictions(model.task, batch));
    // This lets in other threads' calls, and a request to cancel this one.
    await nextTurn();
  }
  return batches;
}

export async function predictRows(request: PredictRequest, call: Call): Promise<PackedPredictions[]> {
  const { folder, options } = request;
  if (options.background === undefined)
    return predictWith(await modelIn(folder, options.withoutImports), request, call);
  // Background rows are part of a loaded model, so the warm one cannot be used.
  const model = await loadModel(folder, options);
  return predictWith(model, request, call).finally(() => model.close());
}

export async function closeModel({ folder }: { readonly folder: string }): Promise<void> {
  const blends = [...(warm.get(folder)?.values() ?? [])];
  warm.delete(folder);
  await Promise.allSettled(blends.map(async (model) => (await model).close()));
  await rm(folder, { recursive: true, force: true });
}

/** What Python reads from a run's folder, besides the artifact. */
const WANTED = /^(summary\.json|report\.html|experiment\.lock\.yaml|python\.json|submission(_.+)?\.csv)$/;

/** Copies the files of a run that is given by its folder, name or id. */
export async function fetchRun(
  { run, into, options }: { readonly run: string; readonly into: string; readonly options: RunLookup },
  call: Call,
): Promise<void> {
  const { withRunFolder } = await import("../runs/find-run.ts");
  await withRunFolder(run, lookupFrom(options, call), async (folder) => {
    // This refuses a damaged manifest, or one of a newer format.
    await ArtifactFolder.open(folder);
    await cp(ArtifactFolder.find(folder)!, join(into, artifactPaths.folder), {
      recursive: true,
      dereference: true,
    });
    for (const name of await readdir(folder))
      if (WANTED.test(name)) await cp(join(folder, name), join(into, name), { dereference: true });
  });
}
