import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { type DataFile, writeParquet } from "@foldfarm/data";
import { isFolder, readFolder } from "@foldfarm/sources";

/** The rows to predict, as one file. */
export interface RowsFile extends DataFile {
  /** Deletes the file if it was made for this prediction. */
  dispose(): Promise<void>;
}

/**
 * Gives a table's own file, or makes a temporary one from a folder that a source recognises. A competition's top
 * folder stands for the `test` folder inside it.
 */
export async function openRowsFile(
  path: string,
  note: (text: string) => void,
  signal?: AbortSignal,
): Promise<RowsFile> {
  if (!(await isFolder(path))) return { path, name: basename(path), dispose: () => Promise.resolve() };
  const folder = (await isFolder(join(path, "test"))) ? resolve(path, "test") : resolve(path);
  const columns = await readFolder(folder, note, signal);

  // A run reads this table from Parquet too, so both give the columns the same types.
  const scratch = await mkdtemp(join(tmpdir(), "foldfarm-rows-"));
  const name = `${basename(folder)}.parquet`;
  const dispose = () => rm(scratch, { recursive: true, force: true });
  try {
    await writeParquet(join(scratch, name), columns);
  } catch (error) {
    await dispose();
    throw error;
  }
  return { path: join(scratch, name), name, dispose };
}
