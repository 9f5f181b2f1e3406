import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { InputError } from "@foldfarm/core";
import type { FolderListing, SourceReader, FolderSource } from "@foldfarm/data";
import { type SourceName, folderSources } from "./registry.ts";

/** A folder, and the source that recognised it. */
export interface RecognisedFolder {
  readonly sourceName: SourceName;
  readonly source: FolderSource;
  readonly folder: FolderListing;
}

/**
 * Finds the first source that recognises the folder. `path` is only for the error message. `folderFor` gives the
 * folder as a source sees it.
 */
export async function findSource(
  path: string,
  folderFor: (source: FolderSource) => FolderListing,
): Promise<RecognisedFolder> {
  const layouts: string[] = [];
  for (const sourceName of Object.keys(folderSources) as SourceName[]) {
    const source = await folderSources[sourceName]();
    const folder = folderFor(source);
    if (source.recognises(folder)) return { sourceName, source, folder };
    layouts.push(source.layout);
  }
  throw new InputError(
    `${JSON.stringify(path)} is a folder, and its layout is not one that foldfarm can read as a table. ` +
      `Name a table's file, or ${layouts.join(", or ")}.`,
  );
}

/** Recognises the folder at an absolute path on this machine, and lists its files as they are now. */
export function recogniseFolder(path: string): Promise<RecognisedFolder> {
  return findSource(path, (source) => ({ name: basename(path), files: source.listFiles(path) }));
}

export async function loadReader(name: SourceName): Promise<SourceReader> {
  return (await folderSources[name]()).load();
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() === true;
}
