import { InputError, messageOf } from "@foldfarm/core";
import { dsvFormat } from "d3-dsv";
import { unreadable, type DataFile } from "../file.ts";
import { commonest, type Head } from "./header.ts";
import { NOT_UTF8, utf8Bytes } from "./text-file.ts";

const HEAD_ROWS = 200;
const MOST_HEAD_BYTES = 2 ** 21;
/** Commas come last because they lose a tie: they also stand in numbers and in prose. */
const SEPARATORS = ["\t", ";", "|", ","];

async function readFirstLines(file: DataFile): Promise<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  try {
    for await (const bytes of utf8Bytes(file)) {
      text += decoder.decode(bytes, { stream: true });
      const lines = text.split(/\r\n|\r|\n/, HEAD_ROWS + 1);
      if (lines.length > HEAD_ROWS || text.length > MOST_HEAD_BYTES) {
        return lines.slice(0, Math.max(lines.length - 1, 1)).join("\n");
      }
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw unreadable(file, error instanceof TypeError ? NOT_UTF8 : `${messageOf(error)}. Save it again.`);
  }
  return text;
}

/**
 * The first rows, split at the separator that gives the most of them one length.
 * DuckDB's sniffer is no help: in each of its modes it splits some of these at the wrong character,
 * without an error: decimal commas between semicolons, a title above the header, one ragged row.
 */
export async function readHead(
  file: DataFile,
): Promise<{ separator: string; head: Head; rowLength: number }> {
  const text = await readFirstLines(file);
  if (text.includes("\0")) throw unreadable(file, NOT_UTF8);
  let best = { separator: ",", rows: dsvFormat(",").parseRows(text), agreeing: 0 };
  for (const separator of SEPARATORS.filter((candidate) => text.includes(candidate))) {
    // To DuckDB, though not to this parser, a quote after a space still opens a cell.
    const rows = dsvFormat(separator).parseRows(text.replaceAll(`${separator} "`, `${separator}"`));
    const agreeing = commonest(rows.map((row) => row.length).filter((length) => length > 1)).count;
    // Below a header that it does not split, the character belongs to one column's values.
    const splitsHeader = rows.find((row) => row.length > 1)?.some((cell) => !/^[\s\d.+-]*$/.test(cell));
    if (agreeing > best.agreeing && (splitsHeader || rows[0].length > 1))
      best = { separator, rows, agreeing };
  }
  const head = best.rows.map((row) => row.map((cell) => cell.trim()));
  return { separator: best.separator, head, rowLength: text.length / head.length };
}
