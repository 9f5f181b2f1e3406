import { open } from "node:fs/promises";
import { unreadable, type DataFile } from "../file.ts";
import { formatCount, LIMITS } from "../limits.ts";

/** Cells up to this long are counted by the limit on cells, and not as text. */
const SHORT_CELL_BYTES = 32;

export const LONG_LINE = `longer than the limit of ${LIMITS.lineMegabytes} MB. Shorten its cells.`;

/** The share of a file's bytes that are long text, judging by the length of its first rows. */
export function longTextShare(rowLength: number, width: number): number {
  return Math.max(0, 1 - (SHORT_CELL_BYTES * width) / rowLength);
}

/**
 * Refuses a plain CSV file with more long text than can be held, or with a last line that is too long. DuckDB reports
 * such a line elsewhere in a file, but leaves it out without a word if it comes last.
 */
export async function checkCsvLimits(file: DataFile, heldTextShare: number): Promise<void> {
  const handle = await open(file.path);
  try {
    const { size } = await handle.stat();
    if (size * heldTextShare > LIMITS.textMegabytes * 1e6) {
      const limit = formatCount(LIMITS.textMegabytes);
      throw unreadable(
        file,
        `its long cells hold more than the limit of ${limit} MB of text. Keep fewer rows, or shorten them.`,
      );
    }
    const longest = LIMITS.lineMegabytes * 1e6;
    const length = Math.min(size, 2 * longest);
    if (size <= longest) return;
    const { buffer: tail } = await handle.read(Buffer.allocUnsafe(length), 0, length, size - length);
    // The tail holds a line that is too long if some stretch of that length has no line ending in it.
    for (let start = 0; start + longest < length;) {
      const stretch = tail.subarray(start, start + longest + 1);
      const ending = Math.max(stretch.lastIndexOf(0x0a), stretch.lastIndexOf(0x0d));
      if (ending < 0) throw unreadable(file, `a line at its end is ${LONG_LINE}`);
      start += ending + 1;
    }
  } finally {
    await handle.close();
  }
}
