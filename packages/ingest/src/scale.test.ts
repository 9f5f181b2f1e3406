import type { Table } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { cellsOf, csvOf, prepare, prepareRecords, save, times } from "./files.suite.ts";
import type { Layout } from "./layout.ts";
import { prepareRows, streamRows } from "./rows.ts";

/** Evenly spread between 0 and 1, in a scrambled order. */
const spread = (rows: number): number[] => times(rows, (row) => (((row * 37) % rows) + 0.5) / rows);
const points = (rows: number): number[] => spread(rows).map((share) => Math.round(1000 * share) / 10);
const prices = (rows: number): number[] => spread(rows).map((share) => (30 * share) / (1 - share));
const scaled = (values: number[], factor: number): number[] => values.map((value) => value * factor);
const signed = (values: number[]): string[] => values.map((value) => `${value}%`);

async function layoutOf(x: unknown[], settings = {}): Promise<Layout> {
  return (await prepare(csvOf({ x, y: x.map((_, row) => row % 2) }), settings)).layout;
}

const valuesOf = (table: Table): unknown[] => cellsOf(table).x;

const READERS: Record<string, (x: unknown[], layout: Layout) => Promise<unknown[]>> = {
  "a test file": async (x, layout) => valuesOf((await prepareRows(save(csvOf({ x })), layout)).table),
  "a file in batches": async (x, layout) => {
    const values = [];
    for await (const { table } of streamRows(save(csvOf({ x })), layout, 16)) values.push(...valuesOf(table));
    return values;
  },
  records: async (x, layout) =>
    valuesOf(
      await prepareRecords(
        x.map((cell) => ({ x: cell })),
        layout,
      ),
    ),
};

describe.each(Object.entries(READERS))("%s", (_, read) => {
  test.each([
    ["percent signs that training lacked", points(200), ["80%", "0.5 %", 7], [80, 0.5, 7]],
    ["percent signs for fractions", spread(200), ["80%", "0.5%"], [0.8, 0.005]],
    ["percent signs for ratios near 1", spread(200).map((share) => 0.5 + share), ["120%"], [1.2]],
    ["fractions for percent signs", signed(points(200)), [0.8, 0.25], [0.8, 0.25]],
    ["percentages that rose", signed(spread(200)), ["45%", "60%"], [0.45, 0.6]],
  ])("reads %s", async (_, training, later, expected) => {
    expect(await read(later, await layoutOf(training))).toEqual(expected.map(Math.fround));
  });

  test.each([
    ["80 for 80%", signed(points(200)), points(50)],
    ["one 80 for 80%", signed(points(200)), [80]],
    ["some cells without their sign", signed(points(200)), ["10%", "20%", "30%", 80]],
    ["80 for 0.8", spread(200), points(50)],
    ["one 80 for 0.8", spread(200), [80]],
    ["0.8 for 80", points(200), spread(50)],
    ["one 0.8 for 80", points(200).map((value) => 40 + value / 2), [0.8]],
    ["cents for dollars", prices(200), scaled(prices(50), 100)],
    ["dollars for cents", scaled(prices(200), 100), prices(50)],
    ["milliseconds for seconds", points(200), [41_000, 73_500]],
    ["negative amounts in thousands", scaled(points(200), -1000), scaled(points(50), -1)],
  ])("refuses %s", async (_, training, later) => {
    await expect(read(later, await layoutOf(training))).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(/^Column "x" is on another scale/),
    });
  });

  test.each([
    ["tenfold drift", points(200), scaled(points(50), 10)],
    ["a tenfold fall", points(200), scaled(points(50), 0.1)],
    ["a counter that runs on", points(200), points(50).map((value) => 100 + 5 * value)],
    ["an outlier, alone in the last batch", points(200), [...points(16), 8000]],
    ["an outlier beside one other row", points(200), [50, 8000]],
    ["a lone outlier of a long-tailed column", prices(200), [200_000]],
    ["a lone small value", points(200), [0.2]],
    ["only the dearest rows", prices(200), prices(200).filter((price) => price > 500)],
    ["only the cheapest rows", prices(200), prices(200).filter((price) => price < 1)],
    ["zeros", points(200), [0, 0, 0]],
  ])("accepts %s", async (_, training, later) => {
    expect(await read(later, await layoutOf(training))).toEqual(later.map(Math.fround));
  });
});

test("the refusal gives both ranges and the remedy, and the remedy works", async () => {
  const training = times(40, (row) => 10.5 + row);
  const later = [{ x: 1200 }, { x: 4500 }];
  await expect(prepareRecords(later, await layoutOf(training))).rejects.toThrow(
    /runs from 1200 to 4500 there, and runs from 10.5 to 49.5 in the training table.*"number" under "data.types"/,
  );
  const stated = await layoutOf(training, { types: { x: "number" } });
  expect(valuesOf(await prepareRecords(later, stated))).toEqual([1200, 4500]);
});

test("a layout without scales reads rows as they are written", async () => {
  const layout = await layoutOf(points(200));
  const old = { ...layout, sources: layout.sources.map(({ name, type }) => ({ name, type })) };
  expect(valuesOf(await prepareRecords([{ x: "50%" }], old))).toEqual([0.5]);
  expect(valuesOf(await prepareRecords([{ x: 5000 }, { x: 7000 }], old))).toEqual([5000, 7000]);
});
