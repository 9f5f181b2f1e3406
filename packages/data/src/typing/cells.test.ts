import { expect, test } from "vitest";
import { MILLISECONDS_A_DAY, parseDate } from "./dates.ts";
import { parseNumber, shownDecimalMark } from "./numbers.ts";

test.each([
  ["1,234", 1234, 1.234],
  ["1.234", 1.234, 1234],
  ["0,123", 0.123, 0.123],
  ["1'234.5", 1234.5, 1234.5],
  ["1 234,5 €", 1234.5, 1234.5],
  ["12,34,567", 1_234_567, 1_234_567],
  ["−12.3%", -0.123, -0.123],
  ["1,234.50-", -1234.5, -1234.5],
  ["3-", undefined, undefined],
  ["４３．５", 43.5, 43.5],
  ["TRUE", 1, 1],
  ["0x10", undefined, undefined],
  ["1.2.3", undefined, undefined],
  ["12 kg", undefined, undefined],
])("%s is %s with a decimal point and %s with a comma", (text, point, comma) => {
  expect([parseNumber(text, "."), parseNumber(text, ",")]).toEqual([point, comma]);
});

test.each([
  [["1,234", "2.5"], "."],
  [["1.234", "2,5"], ","],
  [["1.234.567"], ","],
  [["1,234", "7"], undefined],
  [["2.5", "2,5"], undefined],
])("%j show the decimal mark %s", (texts, mark) => expect(shownDecimalMark(texts)).toBe(mark));

test.each([
  ["2024/2/29", "2024-02-29"],
  ["03/04/99", "1999-03-04"],
  ["03.04.2024", "2024-04-03"],
  ["5-Sep-24", "2024-09-05"],
  ["2024-01-01T00:30:00+01:00", "2023-12-31T23:30Z"],
  ["1/2/2024 12:15 AM", "2024-01-02T00:15Z"],
  ["2023-02-29", ""],
  ["1.2.10", ""],
])("the date %s is %j", (text, iso) => {
  expect(parseDate(text, "mdy")).toBe(iso ? Date.parse(iso) / MILLISECONDS_A_DAY : undefined);
});
