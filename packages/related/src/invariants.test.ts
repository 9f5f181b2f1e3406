import { createRng } from "@foldfarm/core";
import { convertColumn, textColumn } from "@foldfarm/data";
import fc from "fast-check";
import { expect, test } from "vitest";
import { connect } from "./aggregate/grouper.ts";
import { columnsFromRecords, type RecordReader } from "./from-records.ts";
import { apply, day, fit, reading, valuesOf, type Row, type Values } from "./tables.suite.ts";

const RUNS = { seed: 1, numRuns: 12 };
const TIMED = { time: "placed" };

const customer = fc.integer({ min: 0, max: 3 });
const details = fc.record({
  amount: fc.oneof(
    fc.double({ min: -1e12, max: 1e12, noNaN: true }),
    fc.integer({ min: 0, max: 9 }),
    fc.constant(""),
  ),
  kind: fc.constantFrom("food", "toys", "books", "tools", ""),
  delay: fc.integer({ min: 0, max: 30 }),
});
const order = fc.record({ customer, at: fc.integer({ min: 0, max: 60 }), details });
const shop = fc.record({
  main: fc.array(fc.record({ customer, at: fc.integer({ min: 5, max: 50 }) }), {
    minLength: 3,
    maxLength: 8,
  }),
  orders: fc.array(order, { minLength: 20, maxLength: 60 }),
});
type Shop = typeof shop extends fc.Arbitrary<infer Value> ? Value : never;

const mainRows = (main: Shop["main"]): Row[] =>
  main.map((row) => ({ customer: row.customer, as_of: day(row.at) }));

/** Every customer has an early order, so that there is always something to fit. */
function orderRows(orders: Shop["orders"]): Row[] {
  const early = [0, 1, 2, 3].map((id) => ({
    customer: id,
    at: 0,
    details: { amount: id, kind: "food", delay: 1 },
  }));
  return [...early, ...orders].map(({ at, details: { amount, kind, delay }, ...rest }) => ({
    ...rest,
    placed: day(at),
    amount,
    kind,
    shipped: day(at + delay),
  }));
}

const SETTINGS = { ...TIMED, types: { amount: "number", kind: "category" } } as const;
const rowOf = (values: Values, row: number): Values =>
  Object.fromEntries(Object.entries(values).map(([name, column]) => [name, [column[row]]]));

test("changing, adding or removing child rows from a row's moment on changes none of its features", async () => {
  await fc.assert(
    fc.asyncProperty(shop, fc.array(order, { maxLength: 40 }), async ({ main, orders }, others) => {
      const { layout, values } = await fit(mainRows(main), orderRows(orders), SETTINGS);
      const { at } = main[0];
      const changed = [
        ...orders.filter((each) => each.at < at),
        ...others.filter((each) => each.at >= at),
      ].map((each) =>
        // A shipment that has yet to happen is in the future too.
        each.at + each.details.delay >= at ? { ...each, details: { ...each.details, delay: 99 } } : each,
      );
      expect(rowOf((await apply(layout, mainRows(main), orderRows(changed))).values, 0)).toEqual(
        rowOf(values, 0),
      );
    }),
    RUNS,
  );
});

test("child rows that are later than every moment of their key have no say in which features there are", async () => {
  await fc.assert(
    fc.asyncProperty(shop, fc.array(order, { maxLength: 40 }), async ({ main, orders }, others) => {
      const isLater = ({ customer: key, at }: Shop["orders"][number]): boolean =>
        main.every((row) => row.customer !== key || at >= row.at);
      const before = await fit(mainRows(main), orderRows(orders), SETTINGS);
      const changed = [...orders.filter((each) => !isLater(each)), ...others.filter(isLater)];
      expect((await fit(mainRows(main), orderRows(changed), SETTINGS)).values).toEqual(before.values);
    }),
    RUNS,
  );
});

test("the order of child rows changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(shop, fc.boolean(), async ({ main, orders }, hasMoment) => {
      const hints = hasMoment ? {} : { stated: false as const };
      const forward = await fit(mainRows(main), orderRows(orders), SETTINGS, hints);
      const backward = await fit(mainRows(main), orderRows(orders).reverse(), SETTINGS, hints);
      expect([backward.layout, backward.values]).toEqual([forward.layout, forward.values]);
    }),
    RUNS,
  );
});

test("a row gets the same values alone, and with its children nested in it, as it did in training", async () => {
  const read: RecordReader = (records, columns) =>
    columns.map(({ name, type }) =>
      convertColumn(
        textColumn(name, records.length, (row) => String(records[row][name])),
        type,
        reading,
      ),
    );
  await fc.assert(
    fc.asyncProperty(shop, fc.boolean(), async ({ main, orders }, hasMoment) => {
      const [rows, children] = [mainRows(main), orderRows(orders)];
      const { layout, values } = await fit(rows, children, SETTINGS, hasMoment ? {} : { stated: false });
      expect((await apply(layout, rows.slice(1, 2), children)).values).toEqual(rowOf(values, 1));

      const record = { orders: children.filter((child) => child.customer === rows[1].customer) };
      const moments = hasMoment ? Float64Array.of(Date.parse(day(main[1].at)) / 86_400_000) : undefined;
      expect(valuesOf(await columnsFromRecords(layout, [record], read, moments))).toEqual(rowOf(values, 1));
    }),
    RUNS,
  );
});

test("the number of threads changes nothing", async () => {
  const rng = createRng(0);
  // DuckDB gives a thread about 120,000 rows at a time.
  const orders = Array.from({ length: 260_000 }, () => ({
    customer: rng.below(5),
    amount: Math.exp(9 * rng.normal()).toPrecision(6),
  }));
  const main = [0, 1, 2, 3, 4].map((id) => ({ customer: id }));
  const session = await connect();
  const results = [];
  for (const threads of [1, 4]) {
    await session.run(`SET threads = ${threads}`);
    results.push((await fit(main, orders)).values);
  }
  session.close();
  expect(Object.keys(results[0])).toContain("orders.deviation(amount)");
  expect(results[1]).toEqual(results[0]);
});
