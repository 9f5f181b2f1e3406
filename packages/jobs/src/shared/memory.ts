import { HASH_PATTERN } from "@foldfarm/formats";
import type { JobKind, MemoryClues } from "../job-kind.ts";
import type { RelatedUpload } from "./related-files.ts";

/** A parsed file is held in DuckDB's columns and then in ours. Short values take the most for their size. */
const BYTES_PER_TEXT_BYTE = 10;
/** A related table is also copied into DuckDB to be aggregated, and gives columns to the main one. */
const BYTES_PER_RELATED_BYTE = 16;
/** About how much smaller than its text a compressed file is. */
const COMPRESSION = 4;
const COMPRESSED_FILE = /\.(gz|zst|zip|bz2|xz|parquet|pq|xlsx|xlsm)$/i;
const DUCKDB_BYTES = 80 * 2 ** 20;
/** A blob is held as its bytes and as its value, beside the job's working copies and results. */
const BYTES_PER_INPUT_BYTE = 6;

function hashesIn(value: unknown): string[] {
  if (typeof value === "string") return HASH_PATTERN.test(value) ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(hashesIn) : [];
}

/** The memory to work on all of the blobs that `inputs` names, at any depth. */
export async function memoryToHold(inputs: unknown, { blobBytes }: MemoryClues): Promise<number> {
  const sizes = await Promise.all([...new Set(hashesIn(inputs))].map(blobBytes));
  return BYTES_PER_INPUT_BYTE * sizes.reduce((sum, bytes) => sum + bytes, 0);
}

/** The forecast of a job that writes its inputs out as Parquet files. */
export const memoryToWrite: NonNullable<JobKind["memory"]> = async ({ inputs }, clues) =>
  DUCKDB_BYTES + (await memoryToHold(inputs, clues));

/** The forecast of a job that parses the user's file `inputs.file`, if it has one, and any related tables. */
export const memoryToParse: NonNullable<JobKind["memory"]> = async ({ params, inputs }, clues) => {
  const { file, related = [], ...others } = inputs as { file?: string; related?: RelatedUpload[] };
  const held = await memoryToHold(others, clues);
  if (file === undefined) return held;
  const textBytes = async (blob: string, name: string): Promise<number> =>
    (await clues.blobBytes(blob)) * (COMPRESSED_FILE.test(name) ? COMPRESSION : 1);
  let bytes =
    held + DUCKDB_BYTES + BYTES_PER_TEXT_BYTE * (await textBytes(file, (params as { file: string }).file));
  for (const table of related) bytes += BYTES_PER_RELATED_BYTE * (await textBytes(table.blob, table.file));
  return bytes;
};
