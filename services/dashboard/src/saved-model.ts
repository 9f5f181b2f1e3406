import { text } from "node:stream/consumers";
import { parseSettings, relatedName } from "@foldfarm/core";
import { artifactPaths, isImported, type Manifest, parseManifest, type RunResult } from "@foldfarm/formats";
import type { SavedModelJob } from "@foldfarm/jobs";
import { pluginNameOf } from "@foldfarm/learners";
import { uploadOf } from "@foldfarm/plan";
import { uploadSchema } from "@foldfarm/scheduler/http";
import type { Store } from "@foldfarm/store";
import { z } from "zod";
import type { ModelView } from "./contract.ts";

/** Uploaded rows for a run's model. A related table that is left out is the one that the run had. */
const rowsRequest = z.object({
  rows: uploadSchema,
  tables: z.record(z.string(), uploadSchema).default({}),
  encoding: z.string().max(40).optional(),
  moment: z.string().max(100).optional(),
});

async function readManifest(store: Store, { files, summary }: RunResult): Promise<Manifest> {
  return parseManifest(await text(await store.openBlob(files[artifactPaths.manifest])), `run ${summary.run}`);
}

/** What the page must know to ask for the right files. */
export async function describeModel(store: Store, result: RunResult): Promise<ModelView> {
  const { task, withoutImports, calibration } = await readManifest(store, result);
  return {
    hasClasses: task.kind !== "regression",
    hasExtras: calibration !== undefined,
    tables: (result.lock.data.tables ?? []).map((table) => ({ name: relatedName(table), file: table.file })),
    scoreWithoutImports: withoutImports?.score.crossFitted,
  };
}

/**
 * The params and inputs that give a request's rows to the run's saved model. To score them, the job also needs the run's
 * metric and its out-of-fold predictions.
 */
export async function savedModelJob(
  store: Store,
  result: RunResult,
  body: unknown,
  { scores = false } = {},
): Promise<SavedModelJob> {
  const { rows, tables, encoding, moment } = parseSettings(rowsRequest, body);
  const manifest = await readManifest(store, result);
  const engines = manifest.members.flatMap((member) =>
    isImported(member) ? [] : [member.portable ? undefined : member.engine, member.text?.embeddings],
  );
  const metric = result.summary.engines?.find(({ name }) => pluginNameOf(name) === manifest.metric);
  const related = (result.lock.data.tables ?? []).map((settings) => {
    const table = relatedName(settings);
    const { path, blob } = Object.hasOwn(tables, table)
      ? tables[table]
      : { path: settings.file, blob: uploadOf(result, settings.file) };
    return { table, name: path, blob };
  });
  const named = [artifactPaths.manifest, ...(scores ? [artifactPaths.oof, artifactPaths.scored] : [])];
  const files = Object.entries(result.files).filter(
    ([path, blob]) => named.includes(path) || path === artifactPaths.blob(blob),
  );
  return {
    // A job can ask for one engine. If the model needs more, a worker that lacks the others says so.
    params: {
      engine: engines.find(Boolean) ?? (scores ? metric : undefined),
      encoding,
      moment,
      withoutImports: manifest.withoutImports !== undefined,
    },
    inputs: {
      model: Object.fromEntries(files),
      rows: { name: rows.path, blob: rows.blob },
      tables: related,
    },
  };
}
