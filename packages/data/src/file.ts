import { InputError } from "@foldfarm/core";

export interface DataFile {
  /** Where the bytes are. It need have no extension. */
  readonly path: string;
  /** What the user calls the file: it gives the format, and messages use it. */
  readonly name: string;
}

export type Format = "csv" | "csv.gz" | "parquet" | "xlsx" | "npy";

const FORMATS: readonly [RegExp, Format][] = [
  [/\.(csv|tsv|tab|txt)$/i, "csv"],
  [/\.(csv|tsv|tab|txt)\.gz$/i, "csv.gz"],
  [/\.(parquet|pq)$/i, "parquet"],
  [/\.xls[xm]$/i, "xlsx"],
  [/\.npy$/i, "npy"],
];

export function formatOf(name: string): Format {
  const format = FORMATS.find(([ending]) => ending.test(name))?.[1];
  if (format) return format;
  throw new InputError(
    `Cannot tell the format of ${JSON.stringify(name)} from its name. ` +
      `Save it as .csv, .tsv, .txt (each may add .gz), .parquet, .xlsx or .npy.`,
  );
}

/** `problem` is whole sentences: the cause, then the remedy. */
export function unreadable(file: DataFile, problem: string): InputError {
  return new InputError(`Cannot read ${JSON.stringify(file.name)}: ${problem}`);
}
