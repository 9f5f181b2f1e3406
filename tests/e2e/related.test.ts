import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { predict } from "../../packages/foldfarm/src/index.ts";
import { foldfarm, scratchFolder, succeed } from "../support/cli.ts";
import { shop } from "../support/shop.ts";
import { pick, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const { customers, orders } = shop(200);
const textOf = (name: string): string => readFileSync(join(scratch, name), "utf8");
writeCsv(scratch, "train.csv", customers.slice(0, 150));
writeCsv(scratch, "test.csv", pick(customers.slice(150), "customer", "as_of", "region"));
writeCsv(scratch, "orders,2024.csv", orders);
const RUN = "run --train train.csv --test test.csv --target left --learners linear --folds 3 --workers 1";

test("related tables go through run and predict as flags, and through the library in memory", async () => {
  await succeed(
    scratch,
    `${RUN} --table orders,2024.csv,key=customer,time=placed,name=orders --moment as_of --out out`,
  );
  await succeed(scratch, "predict out test.csv --table orders,2024.csv --out again.csv");
  expect(textOf("again.csv")).toBe(textOf("out/submission.csv"));

  const file = Object.fromEntries(
    Object.keys(orders[0]).map((name) => [name, orders.map((order) => order[name])]),
  );
  await predict(join(scratch, "out"), join(scratch, "test.csv"), {
    out: join(scratch, "memory.csv"),
    tables: [{ file }],
  });
  expect(textOf("memory.csv")).toBe(textOf("out/submission.csv"));
});

test("a related table needs a key", async () => {
  const { status, stderr } = await foldfarm(scratch, `${RUN} --table orders.csv`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("orders.csv,key=customer")]);
});
