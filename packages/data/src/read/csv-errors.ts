import { InputError, messageOf } from "@foldfarm/core";
import { firstLine } from "../duckdb/database.ts";
import { unreadable, type DataFile } from "../file.ts";
import { LONG_LINE } from "./csv-limits.ts";
import { NOT_UTF8 } from "./text-file.ts";

export const RAGGED_REMEDY =
  "Check that the file is not cut short, has no footer, and quotes cells that hold the separator.";

/** DuckDB says this of a quote in the wrong place, and of a line ending that is not of the first line's kind. */
export function isStrayCharacterError(message: string): boolean {
  return message.includes("state machine reached an invalid state");
}

/** DuckDB's complaint about a CSV file, in the user's terms. */
export function explainCsvError(file: DataFile, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const message = messageOf(error);
  const line = /CSV Error on Line: (\d+)/.exec(message)?.[1];
  const counts = /Expected Number of Columns: (\d+) Found: (\d+)/.exec(message);
  if (counts) {
    const found = Number(counts[2]) > Number(counts[1]) ? "more cells than" : `only ${counts[2]} of`;
    return unreadable(file, `line ${line} has ${found} the header's ${counts[1]} cells. ${RAGGED_REMEDY}`);
  }
  if (message.includes("unterminated quote")) {
    return unreadable(
      file,
      `line ${line} has a quoted cell that does not end. Close it, and double any quote inside it.`,
    );
  }
  if (message.includes("Invalid unicode")) return unreadable(file, `at line ${line}, ${NOT_UTF8}`);
  if (message.includes("Maximum line size")) return unreadable(file, `line ${line} is ${LONG_LINE}`);
  if (message.includes("does not support a full read"))
    return unreadable(file, `it has millions of blank lines in a row, or a line that is ${LONG_LINE}`);
  if (isStrayCharacterError(message)) return unreadable(file, "it has a stray quote. Save it again as CSV.");
  return unreadable(file, `${firstLine(message)}. Save it again as CSV.`);
}
