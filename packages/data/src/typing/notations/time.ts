import { type ClockPair, findClockPair, parseSeconds, SECONDS_AN_HOUR, showsTime } from "../durations.ts";
import { mostlyStartWithNumbers, notA } from "../parsers.ts";
import type { Notation } from "./notation.ts";

const secondsIn = (text: string, pair: ClockPair): number | undefined =>
  text === "0" ? 0 : parseSeconds(text, pair);

/** Times of day and durations, which become hours. The variant says how to read a pair such as 12:30. */
export const time: Notation<ClockPair> = {
  name: "time",
  takesBareNumbers: false,
  recognise: (texts, counts) =>
    mostlyStartWithNumbers(texts, counts) && showsTime(texts) ? findClockPair(texts) : undefined,
  noun: () => "time",
  fits: (text) => secondsIn(text, "hours:minutes") !== undefined,
  parser: (pair) => (text) => {
    const seconds = secondsIn(text, pair);
    return seconds === undefined ? notA("time such as 04:53 or 1h 30m") : seconds / SECONDS_AN_HOUR;
  },
  holdsTimesOfDay: (hours) =>
    !hours.some((hour) => hour < 0 || hour > 24) && hours.some((hour) => hour > 1 && hour % 1 > 0),
};
