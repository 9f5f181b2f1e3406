import { expect, onTestFinished, test } from "vitest";
import { database } from "./database.ts";
import { selectBatches, selectText } from "./select.ts";

const connect = database({});

test.each([
  { before: "", between: "" },
  { before: "site-", between: "" },
  { before: "site-", between: "-b" },
  { before: "site-", between: "-bay" },
  { before: "site-", between: "-bay-" },
])("codes such as $before 001 $between 002 stay distinct", async ({ before, between }) => {
  const session = await connect();
  onTestFinished(() => session.close());
  const sql = `printf('${before}%03d${between}%03d', range // 200, range % 200)`;
  expect(new Set(await selectText(session, sql, "FROM range(40000)")).size).toBe(40_000);
});

test("an error late in a stream is thrown, and is not taken for its end", async () => {
  const session = await connect();
  onTestFinished(() => session.close());
  const sql = "CASE WHEN range = 2000000 THEN error('late') ELSE range END";
  const batches = selectBatches(session, [{ name: "", sql, asText: false }], "FROM range(3000000)", 50_000);
  await expect(async () => {
    for await (const { rows } of batches) expect(rows).toBeGreaterThan(0);
  }).rejects.toThrow("late");
});
