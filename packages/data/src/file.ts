import { InputError } from "@foldfarm/core";

export interface DataFile {
  /** Where the bytes are. It need have no extension. */
  readonly path: string;
  /** What the user calls the file: it gives the format, and messages use it. */
  readonly name: string;
  /** A text file's encoding, if it is not UTF-8. */
  readonly encoding?: string;
}

export type Format = "csv" | "jsonl" | "parquet" | "feather" | "xlsx" | "npy";

const FORMATS: readonly [RegExp, Format][] = [
  [/\.(csv|tsv|tab|txt)(\.gz)?$/i, "csv"],
  [/\.(jsonl|ndjson)(\.gz)?$/i, "jsonl"],
  [/\.(feather|ftr|arrow|ipc)$/i, "feather"],
  [/\.(parquet|pq)$/i, "parquet"],
  [/\.xls[xm]$/i, "xlsx"],
  [/\.npy$/i, "npy"],
];

export function formatOf(name: string): Format {
  const format = FORMATS.find(([ending]) => ending.test(name))?.[1];
  if (format) return format;
  throw new InputError(
    `Cannot tell the format of ${JSON.stringify(name)} from its name. ` +
      `Save it as .csv, .tsv, .txt, .jsonl (each may add .gz), .parquet, .feather, .xlsx or .npy.`,
  );
}

export const isGzipped = (name: string): boolean => /\.gz$/i.test(name);

/** `problem` is whole sentences: the cause, then the remedy. */
export function unreadable(file: DataFile, problem: string): InputError {
  return new InputError(`Cannot read ${JSON.stringify(file.name)}: ${problem}`);
}
