import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { renamePatiently } from "@foldfarm/core/rename";

export interface Move {
  readonly from: string;
  readonly to: string;
}

/** A move failed, and so did putting back the files that had already moved. */
export class HalfMovedError extends Error {}

/**
 * Makes all of the moves in order, or none: if one fails, the earlier ones are undone and its error is
 * thrown. No move may replace a file.
 */
export async function moveAll(moves: readonly Move[]): Promise<void> {
  const made: Move[] = [];
  try {
    for (const move of moves) {
      await mkdir(dirname(move.to), { recursive: true });
      await renamePatiently(move.from, move.to);
      made.push(move);
    }
  } catch (error) {
    for (const { from, to } of made.reverse()) {
      await renamePatiently(to, from).catch((cause: Error) => {
        throw new HalfMovedError(cause.message, { cause });
      });
    }
    throw error;
  }
}
