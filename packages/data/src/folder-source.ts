import type { DataFile } from "./file.ts";
import type { OutputColumn } from "./write-csv.ts";

/** A folder that stands for a table. */
export interface FolderListing {
  /** The folder's own name, such as "train". */
  readonly name: string;
  /** The files that go with it, relative to its parent and with forward slashes. Some may lie beside the folder. */
  readonly files: readonly string[];
}

/** A piece of a folder that can be read without the others. */
export interface SourcePart {
  /** Tells `join` where the part's result belongs. Several parts may share a key. */
  readonly key: string;
  /** What a note calls the part, at the start of a sentence. */
  readonly label: string;
  /** Its files, under names that the source chooses. */
  readonly files: Readonly<Record<string, string>>;
}

/** The steps that turn a folder into a table. Each may run on another machine, so results must be plain data. */
export interface SourceReader<Shared = unknown, Index = unknown, Result = unknown> {
  /**
   * Divides the folder into parts. `pathOf` locates the source's index files, and no others. Every part is given
   * `shared`, so a change to it means that all parts are read again. Only `join` is given `index`.
   */
  split(
    folder: FolderListing,
    pathOf: (file: string) => string,
  ): Promise<{ parts: SourcePart[]; shared: Shared; index: Index; notes: string[] }>;
  /** If this throws an InputError, the part is left out and the user is told why. */
  readPart(files: Readonly<Record<string, DataFile>>, shared: Shared): Promise<Result>;
  /** Makes the table from the parts that could be read, which come in the order that `split` gave. */
  join(
    index: Index,
    results: readonly { key: string; result: Result }[],
  ): { columns: OutputColumn[]; notes: string[] };
}

/** A layout of folder that can be given wherever a table to train on or to predict is expected. */
export interface FolderSource {
  /** Raise it whenever the same files would give another table. */
  readonly version: number;
  /** Describes the layout to a user whose folder was not recognised. */
  readonly layout: string;
  /** The memory that reading one part may need. */
  readonly partBytes: number;
  /** The files that would go with the folder at `path` if it had this layout. See `FolderListing.files`. */
  listFiles(path: string): string[];
  /** Goes by names alone, because a server has the list of files but not the folder. */
  recognises(folder: FolderListing): boolean;
  /** Whether `split` needs to open this file. */
  isIndexFile(file: string): boolean;
  load(): Promise<SourceReader>;
}
