import type { Table } from "@foldfarm/core";
import { applyTextEncoder, type TextEncoder } from "@foldfarm/features";
import type { Hash } from "@foldfarm/formats";
import type { Embeddings } from "@foldfarm/text";
import type { Blobs } from "../job-kind.ts";

/** What an `embed` job stores. */
export interface EmbeddedTexts {
  readonly texts: readonly string[];
  readonly vectors: readonly Float32Array[];
}

/** What it takes to turn some rows' text into columns. */
export interface TextInputs {
  readonly encoder: Hash;
  /** With a sentence model: results of `embed` jobs, which between them have every text of the rows. */
  readonly embeddings?: readonly Hash[];
}

export async function readEmbeddings(
  hashes: readonly Hash[] | undefined,
  blobs: Blobs,
): Promise<Embeddings | undefined> {
  if (!hashes) return undefined;
  const byText = new Map<string, Float32Array>();
  for (const hash of hashes) {
    const { texts, vectors } = await blobs.read<EmbeddedTexts>(hash);
    texts.forEach((text, at) => byText.set(text, vectors[at]));
  }
  return byText;
}

/** Returns the function that prepares new rows for a model. For a model without an encoder, it changes nothing. */
export async function readTextEncoder(
  inputs: TextInputs | undefined,
  blobs: Blobs,
): Promise<(rows: Table) => Table> {
  if (!inputs) return (rows) => rows;
  const encoder = await blobs.read<TextEncoder>(inputs.encoder);
  const embeddings = await readEmbeddings(inputs.embeddings, blobs);
  return (rows) => applyTextEncoder(encoder, rows, embeddings);
}
