import type { DataFile } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import type { Blobs } from "../job-kind.ts";

/** A related table's upload. `name` is the table's, and `file` is its file's. */
export interface RelatedUpload {
  readonly name: string;
  readonly file: string;
  readonly blob: Hash;
}

/** The uploads as files, by their tables' names. */
export async function relatedFiles(
  uploads: readonly RelatedUpload[] | undefined,
  blobs: Blobs,
): Promise<Map<string, DataFile>> {
  const files = new Map<string, DataFile>();
  for (const { name, file, blob } of uploads ?? [])
    files.set(name, { path: await blobs.path(blob), name: file });
  return files;
}
