import { type DataFile, type FolderListing, type SourcePart, writeParquet } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import { loadReader, type SourceName } from "@foldfarm/sources";
import type { JobKind, None } from "../job-kind.ts";

interface SourceParams {
  source: SourceName;
  /** Only there to change the job's hash when the source changes. */
  sourceVersion: number;
}

export interface SplitFolderJob {
  params: SourceParams & { folder: FolderListing };
  inputs: { indexFiles: Record<string, Hash> };
  blobs: { shared: Hash; index: Hash };
  facts: { parts: SourcePart[]; notes: string[] };
}

export interface ReadPartJob {
  params: SourceParams & Pick<SourcePart, "files"> & { bytes: number };
  /** `files` has the same keys as in `params`. */
  inputs: { shared: Hash; files: Record<string, Hash> };
  blobs: { result: Hash };
  facts: None;
}

export interface JoinPartsJob {
  params: SourceParams;
  inputs: { index: Hash; results: { key: string; result: Hash }[] };
  blobs: { file: Hash };
  facts: { notes: string[] };
}

/** Divides a folder that stands for a table into parts that can be read in parallel. */
export const splitFolder: JobKind<SplitFolderJob> = {
  version: 1,
  role: "worker",
  async run({ params, inputs }, blobs) {
    const paths = new Map<string, string>();
    for (const [name, hash] of Object.entries(inputs.indexFiles)) paths.set(name, await blobs.path(hash));
    const reader = await loadReader(params.source);
    const { shared, index, ...facts } = await reader.split(params.folder, (name) => paths.get(name) ?? "");
    return { blobs: { shared: await blobs.write(shared), index: await blobs.write(index) }, facts };
  },
};

/** Reads the files of one part of a folder. */
export const readPart: JobKind<ReadPartJob> = {
  version: 1,
  role: "worker",
  forecast: ({ bytes }) => ({ seconds: 0, bytes }),
  async run({ params, inputs }, blobs) {
    const files: Record<string, DataFile> = {};
    for (const [role, name] of Object.entries(params.files))
      files[role] = { name, path: await blobs.path(inputs.files[role]) };
    const reader = await loadReader(params.source);
    const result = await reader.readPart(files, await blobs.read(inputs.shared));
    return { blobs: { result: await blobs.write(result) }, facts: {} };
  },
};

/** Joins the results of a folder's parts into one Parquet file. */
export const joinParts: JobKind<JoinPartsJob> = {
  version: 1,
  role: "worker",
  async run({ params, inputs }, blobs) {
    const results = [];
    for (const { key, result } of inputs.results) results.push({ key, result: await blobs.read(result) });
    const reader = await loadReader(params.source);
    const { columns, notes } = reader.join(await blobs.read(inputs.index), results);
    return {
      blobs: { file: await blobs.writeFile((path) => writeParquet(path, columns)) },
      facts: { notes },
    };
  },
};
