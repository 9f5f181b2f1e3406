import type { Engine, Hash } from "@foldfarm/formats";
import type { Blobs, JobKind } from "../job-kind.ts";
import { memoryToHold } from "./memory.ts";
import { type NamedBlob, NamedFiles } from "./named-files.ts";

/** What every job takes that gives uploaded rows to a run's saved model. */
export interface SavedModelJob {
  params: {
    /** The engine that the model needs, if any. */
    engine?: Engine;
    encoding?: string;
    moment?: string;
    withoutImports?: boolean;
  };
  inputs: {
    /** The blobs of the artifact's files, by their paths in the run's folder. */
    model: Record<string, Hash>;
    rows: NamedBlob;
    /** The related tables, each with the name that the model knows it by. */
    tables: (NamedBlob & { table: string })[];
  };
}

/** Rows are read in batches, which take about this much however long the file is. */
const READING_BYTES = 300 * 2 ** 20;

export const savedModelPolicy = {
  role: "aggregator",
  readsFiles: true,
  engine: ({ engine }) => engine,
  memory: async ({ inputs: { model, tables } }, clues) =>
    READING_BYTES + (await memoryToHold([model, tables], clues)),
} satisfies Partial<JobKind<SavedModelJob & { blobs: Record<string, Hash>; facts: object }>>;

interface SavedModelFiles {
  readonly folder: string;
  readonly rows: string;
  readonly tables: readonly { readonly file: string; readonly name: string }[];
}

/** Lays the job's inputs out as the files that `foldfarm predict` would be given. */
export function withSavedModel<Value>(
  inputs: SavedModelJob["inputs"],
  blobs: Blobs,
  use: (files: SavedModelFiles) => Promise<Value>,
): Promise<Value> {
  return NamedFiles.during(blobs, async (files) => {
    const tables = [];
    for (const upload of inputs.tables) tables.push({ file: await files.table(upload), name: upload.table });
    return use({ folder: await files.model(inputs.model), rows: await files.table(inputs.rows), tables });
  });
}
