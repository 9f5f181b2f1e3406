import { InputError, messageOf } from "@foldfarm/core";
import { firstLine } from "../duckdb/database.ts";
import { unreadable, type DataFile } from "../file.ts";
import { NOT_UTF8 } from "./csv-head.ts";

export const RAGGED_REMEDY =
  "Check that the file is not cut short, has no footer, and quotes cells that hold the separator.";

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
  if (message.includes("Maximum line size")) {
    return unreadable(file, `line ${line} is longer than the limit of 2 MB. Shorten its cells.`);
  }
  if (message.includes("state machine reached an invalid state")) {
    return unreadable(file, "it mixes kinds of line ending, or has a stray quote. Save it again as CSV.");
  }
  return unreadable(file, `${firstLine(message)}. Save it again as CSV.`);
}
