import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "@foldfarm/core";
import { renamePatiently } from "@foldfarm/core/rename";
import { formatCsv, type OutputColumn, writeParquetBatches } from "@foldfarm/data";

/** A CSV or Parquet file's path, or a stream that takes CSV, such as `process.stdout`. A stream is left open. */
export type Output = string | NodeJS.WritableStream;

type Batches = AsyncIterable<readonly OutputColumn[]>;

const PARQUET = /\.(parquet|pq)$/i;

/** Refuses an output that is not a table's file, or that would replace one of `inputs`. */
export async function checkOutput(out: Output, inputs: readonly string[]): Promise<void> {
  if (typeof out !== "string") return;
  const replaced = inputs.find((input) => resolve(out) === resolve(input));
  if (replaced !== undefined)
    throw new InputError(`--out would replace the rows in ${JSON.stringify(replaced)}. Choose another file.`);
  const existing = await stat(out).catch(() => undefined);
  if ((/\.csv$/i.test(out) || PARQUET.test(out)) && existing?.isFile() !== false) return;
  throw new InputError(
    `--out cannot be ${JSON.stringify(out)}: predictions go to one CSV or Parquet file. Name one that ends with ` +
      `".csv" or ".parquet", or leave --out out to print them.`,
  );
}

async function* csvText(batches: Batches): AsyncGenerator<string> {
  let header = true;
  for await (const columns of batches) {
    yield formatCsv(columns, { header });
    header = false;
  }
}

/**
 * Writes every batch to a draft first, so that an error in a late row neither replaces a good file with half of one,
 * nor sends half of the rows down a pipe.
 */
export async function writeOutput(out: Output, batches: Batches, signal?: AbortSignal): Promise<void> {
  const isFile = typeof out === "string";
  const draft = `${isFile ? out : join(tmpdir(), "foldfarm-predictions")}.${randomUUID()}.partial`;
  try {
    await mkdir(dirname(draft), { recursive: true });
    if (isFile && PARQUET.test(out)) await writeParquetBatches(draft, batches);
    else await writeFile(draft, csvText(batches), { signal, mode: isFile ? undefined : 0o600 });
    if (isFile) await renamePatiently(draft, out);
    else await pipeline(createReadStream(draft), out, { end: false, signal });
  } catch (error) {
    // Node's own error for an abort hides the reason.
    signal?.throwIfAborted();
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
