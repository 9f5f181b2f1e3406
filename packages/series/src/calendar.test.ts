import { expect, test } from "vitest";
import { calendarDays } from "./dates.ts";
import { dayOf } from "./tables.suite.ts";

const calendarOf = (date: string) => calendarDays(Float64Array.of(dayOf(date)))[0];

// They include the earliest and latest possible dates, and two years in which the tables move the full moon.
test.each(["1818-03-22", "1943-04-25", "1954-04-18", "1981-04-19", "2000-04-23", "2011-04-24", "2024-03-31"])(
  "Easter falls on %s",
  (date) => expect(calendarOf(date).daysAfterEaster).toBe(0),
);

test("a leap day's evening, and a day before 1970, have their places in the calendar", () => {
  expect(calendarOf("2024-02-29T23:59:00Z")).toMatchObject({
    month: 1,
    dayOfYear: 59,
    weekday: 3,
    daysLeftInMonth: 0,
  });
  expect(calendarOf("1969-12-01T06:00:00Z")).toMatchObject({
    year: 1969,
    dayOfMonth: 0,
    weekday: 0,
    daysLeftInMonth: 30,
  });
});
