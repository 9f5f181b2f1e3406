import { InputError } from "@foldfarm/core";
import type { Engine, Hash, RunSetup } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { embeddingEngine, remedyFor } from "@foldfarm/learners";
import type { Farm } from "./farm.ts";
import { type Tables, trainsNothing } from "./tables.ts";

/** The engine of the experiment's sentence model, if it names one. Only a model that a worker has can be named. */
export function embeddingEngineOf({ experiment: { embeddings }, engines }: RunSetup): Engine | undefined {
  if (embeddings === undefined) return undefined;
  const name = embeddingEngine(embeddings);
  if (name in engines) return { name, version: engines[name] };
  throw new InputError(
    `"embeddings" names ${JSON.stringify(embeddings)}, which no worker has. ${remedyFor(name)}`,
  );
}

/** Embeds a table's texts, apart from those that the `known` tables have. */
async function embedTable(table: Hash, known: Hash[], engine: Engine, farm: Farm): Promise<Hash[]> {
  const { blobs, facts } = await farm.need(createJob("listTexts", {}, { table, known }));
  const batches = Array.from({ length: facts.batches }, (_, batch) =>
    farm.need(createJob("embed", { engine }, { texts: blobs[`batch${batch}`] })),
  );
  return (await Promise.all(batches)).map((shard) => shard.blobs.embeddings);
}

/**
 * Embeds each distinct text of a run once. The training table comes first, so that its jobs, and the cells that read
 * them, are the same whatever the test files.
 */
export async function withEmbeddings(tables: Tables, setup: RunSetup, farm: Farm): Promise<Tables> {
  const engine = embeddingEngineOf(setup);
  if (!engine || trainsNothing(setup)) return tables;
  if (!tables.train.facts.texts) {
    farm.note(
      '"embeddings" has no effect, since no column is read as text. "data.types" can make one "text".',
    );
    return tables;
  }
  const { reference, train } = tables;
  const learnt = [train.blobs.table, ...(reference ? [reference.table] : [])];
  const all = [...learnt, ...tables.unseen.map(({ table }) => table)];
  const parts = await Promise.all(all.map((table, at) => embedTable(table, all.slice(0, at), engine, farm)));
  const upTo = (count: number): Hash[] => parts.slice(0, count).flat();
  return {
    ...tables,
    embeddings: { engine, train: upTo(1), withReference: upTo(learnt.length) },
    unseen: tables.unseen.map((unseen, at) => ({ ...unseen, embeddings: upTo(learnt.length + at + 1) })),
  };
}
