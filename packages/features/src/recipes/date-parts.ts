import { MILLISECONDS_A_DAY } from "@foldfarm/data";
import { numbersOf, type Step } from "./recipe.ts";

const PARTS: readonly [string, (date: Date) => number][] = [
  ["year", (date) => date.getUTCFullYear()],
  ["month", (date) => date.getUTCMonth() + 1],
  ["day", (date) => date.getUTCDate()],
  ["weekday", (date) => (date.getUTCDay() + 6) % 7],
  ["hour", (date) => date.getUTCHours() + date.getUTCMinutes() / 60],
];

/** Adds the year, month, day, weekday and hour of a column of days since 1970. Monday is weekday 0. */
export function dateParts(name: string): Step {
  return {
    inputs: [name],
    // The brackets make it unlikely that the table already has a column with one of these names.
    outputs: PARTS.map(([part]) => `${name} (${part})`),
    compute(table, allocate) {
      const [days] = numbersOf(table);
      const results = PARTS.map(() => allocate());
      const date = new Date(0);
      for (let row = 0; row < days.length; row++) {
        date.setTime(Math.round(days[row] * MILLISECONDS_A_DAY));
        PARTS.forEach(([, partOf], part) => (results[part][row] = partOf(date)));
      }
      return results;
    },
  };
}

/** From a column of hours since midnight. Tariffs and timetables change on the hour, which a linear model cannot find. */
export function wholeHour(name: string): Step {
  return {
    inputs: [name],
    outputs: [`${name} (hour)`],
    compute(table, allocate) {
      const [hours] = numbersOf(table);
      const result = allocate();
      for (let row = 0; row < hours.length; row++) result[row] = Math.floor(hours[row]);
      return [result];
    },
  };
}
