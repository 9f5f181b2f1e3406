import { distinctTexts, type Table } from "@foldfarm/core";
import type { Engine, Hash } from "@foldfarm/formats";
import { openEmbedder } from "@foldfarm/learners";
import type { JobKind, None } from "../job-kind.ts";
import type { EmbeddedTexts } from "../shared/text.ts";

export interface ListTextsJob {
  params: None;
  /** The texts of `known` are embedded already. */
  inputs: { table: Hash; known: Hash[] };
  blobs: Record<`batch${number}`, Hash>;
  facts: { batches: number };
}

export interface EmbedJob {
  params: { engine: Engine };
  inputs: { texts: Hash };
  blobs: { embeddings: Hash };
  facts: None;
}

/** A few seconds of work, so that opening the model is a small part of a job and many workers can share a table. */
const BATCH_TEXTS = 1000;

/** Divides a table's distinct texts into batches to embed. */
export const listTexts: JobKind<ListTextsJob> = {
  version: 1,
  role: "worker",
  async run({ inputs }, blobs) {
    const wanted = distinctTexts(await blobs.read<Table>(inputs.table));
    for (const known of inputs.known)
      for (const text of distinctTexts(await blobs.read<Table>(known))) wanted.delete(text);
    const texts = [...wanted].sort();
    const batches = Math.ceil(texts.length / BATCH_TEXTS);
    const written: Record<`batch${number}`, Hash> = {};
    for (let batch = 0; batch < batches; batch++)
      written[`batch${batch}`] = await blobs.write(
        texts.slice(batch * BATCH_TEXTS, (batch + 1) * BATCH_TEXTS),
      );
    return { blobs: written, facts: { batches } };
  },
};

/** A sentence model that is installed on the worker gives each text of a batch a vector. */
export const embed: JobKind<EmbedJob> = {
  version: 1,
  role: "worker",
  engine: ({ engine }) => engine,
  async run({ params, inputs }, blobs) {
    const texts = await blobs.read<string[]>(inputs.texts);
    const embedder = await openEmbedder(params.engine.name);
    try {
      const embedded: EmbeddedTexts = { texts, vectors: await embedder.embed(texts) };
      return { blobs: { embeddings: await blobs.write(embedded) }, facts: {} };
    } finally {
      await embedder.dispose();
    }
  },
};
