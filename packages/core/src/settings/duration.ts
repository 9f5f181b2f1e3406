import parseDuration from "parse-duration";
import { z } from "zod";

export const MOST_SECONDS = 2e6;

/**
 * Parses a duration into seconds. A bare number is already seconds. Returns NaN if the text is not a
 * duration.
 */
export function secondsOf(time: number | string): number {
  const isBare = Number.isFinite(Number(time));
  return isBare
    ? Number(time)
    : /^[\d.]+\s*[a-z]/i.test(String(time))
      ? (parseDuration(String(time), "s") ?? NaN)
      : NaN;
}

export const duration = z
  .union([z.number(), z.string()])
  .refine((time) => secondsOf(time) > 0 && secondsOf(time) <= MOST_SECONDS, {
    error: "is not a length of time of up to three weeks. Write it as 90s, 15m or 2h.",
  });
