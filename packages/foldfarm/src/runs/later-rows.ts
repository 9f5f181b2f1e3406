import { plainNote } from "@foldfarm/core";
import type { FileOptions, RelatedFile } from "@foldfarm/serving";
import { isFolder } from "@foldfarm/sources";
import { type Columns, type InMemory, relatedToPaths, withTableFiles } from "../experiment/memory-tables.ts";
import { checkReadable } from "../experiment/readable.ts";
import { type RunLookup, withRunFolder } from "./find-run.ts";

/** The options of a function that reads a file, for a caller whose related tables may be in memory. */
export type RowsOptions<Options> = Omit<Options, "tables"> &
  RunLookup & { readonly tables?: readonly InMemory<RelatedFile>[] };

interface Files {
  readonly encoding?: string;
  readonly tables: readonly RelatedFile[] | undefined;
}

/** Calls `use` with a run's folder and with files for some rows and their related tables, however those were given. */
export async function withRunAndRows<Value>(
  run: string,
  rows: string | Columns,
  options: RowsOptions<Pick<FileOptions, "encoding" | "onFinding">>,
  use: (folder: string, path: string, files: Files) => Promise<Value>,
): Promise<Value> {
  if (typeof rows === "string" && !(await isFolder(rows))) await checkReadable(rows);
  const paths = (options.tables ?? []).flatMap(({ file }) => (typeof file === "string" ? [file] : []));
  for (const path of paths) await checkReadable(path);
  // Tables in memory are written to files, which must be in the encoding that all the files are then read in.
  const isAnyInMemory = typeof rows !== "string" || paths.length < (options.tables?.length ?? 0);
  const stated = typeof rows === "string" || paths.length > 0 ? options.encoding : undefined;
  const encoding = stated ?? (isAnyInMemory ? "utf-8" : undefined);
  const onNote = (note: string): void => {
    options.onFinding?.(plainNote(note));
    options.onNote?.(note);
  };
  return withRunFolder(run, { ...options, onNote }, (folder) =>
    withTableFiles(
      async (toPath) =>
        use(folder, await toPath("rows", rows), {
          encoding,
          tables: await relatedToPaths(options.tables, toPath),
        }),
      encoding,
    ),
  );
}
