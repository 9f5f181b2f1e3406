import { expect, test } from "vitest";
import { withTableFiles } from "./memory-tables.ts";

test.each([
  [[{ age: 31 }], /a list of values for each column/],
  [{ age: 31, city: null }, /a list of values for each column/],
  [{ age: [{ years: 31 }] }, /an object in a cell/],
])("%j is refused as a table", async (table, message) => {
  await expect(withTableFiles((toPath) => toPath("rows", table))).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});
