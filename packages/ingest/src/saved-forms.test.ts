import { gzipSync } from "node:zlib";
import { type DataFile, writeParquet } from "@foldfarm/data";
import { describe, expect, test } from "vitest";
import { cellsOf, csvOf, prepare, save, times } from "./files.suite.ts";
import { prepareRows, streamRows } from "./rows.ts";

const ROWS = 30;
const columns = {
  id: times(ROWS, (row) => (row % 2 ? `00${row}` : `12376489008542${10_000 + row}`)),
  amount: times(ROWS, (row) => (row === 4 ? "" : String(((row * 7) % 30) * 400 - 1200.25))),
  city: times(ROWS, (row) => ["Zürich", "O'Fallon", "New York"][row % 3]),
  day: times(ROWS, (row) => `2024-03-${10 + (row % 9)}`),
  y: times(ROWS, (row) => (row % 4 ? "No" : "Yes")),
};
const clean = `${csvOf(columns)}\n`;
const lines = clean.trimEnd().split("\n");
const withCells = (name: keyof typeof columns, change: (cell: string) => string): string =>
  csvOf({ ...columns, [name]: columns[name].map((cell) => `"${change(cell)}"`) });
const withAmounts = (change: (value: number) => string): string =>
  withCells("amount", (cell) => cell && change(Number(cell)));
const withMissing = (spelling: string): string =>
  csvOf({ ...columns, amount: columns.amount.map((cell) => cell || spelling) });

const jsonLines = times(ROWS, (row) => {
  const cells = Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[row]]));
  return JSON.stringify({ ...cells, amount: cells.amount ? Number(cells.amount) : null });
}).join("\n");

async function parquet(): Promise<DataFile> {
  const file = save("", "table.parquet");
  const amount = Float64Array.from(columns.amount, (cell) => Number(cell || NaN));
  await writeParquet(
    file.path,
    Object.entries({ ...columns, amount }).map(([name, values]) => ({ name, values })),
  );
  return file;
}

const FORMS: Record<string, () => string | DataFile | Promise<DataFile>> = {
  semicolons: () => clean.replaceAll(",", ";"),
  "semicolons and decimal commas": () => clean.replaceAll(",", ";").replaceAll(".", ","),
  tabs: () => save(clean.replaceAll(",", "\t"), "table.tsv"),
  pipes: () => clean.replaceAll(",", "|"),
  gzip: () => save(gzipSync(clean), "table.csv.gz"),
  parquet,
  "a byte order mark": () => `\uFEFF${clean}`,
  CRLF: () => clean.replaceAll("\n", "\r\n"),
  CR: () => clean.replaceAll("\n", "\r"),
  "mixed line endings": () => `${lines.slice(0, 9).join("\r\n")}\n${lines.slice(9).join("\n")}`,
  "JSON Lines": () => save(jsonLines, "table.jsonl"),
  "gzipped JSON Lines": () => save(gzipSync(jsonLines), "table.ndjson.gz"),
  "stray capitals and spaces": () => clean.replace("Zürich", "ZÜRICH").replace("New York", "new  york"),
  "dates as digits": () => withCells("day", (cell) => cell.replaceAll("-", "")),
  "spreadsheet serial dates": () => withCells("day", (cell) => String(45_351 + Number(cell.slice(8)))),
  "title rows": () => `Sales, by city\nMarch\n\n${clean}`,
  "Excel's separator line": () => `sep=,\n${clean}`,
  "empty rows": () => [...lines.slice(0, 9), "", ",,,,", "  ", ...lines.slice(9), ",,,,", ""].join("\n"),
  "padded cells": () => clean.replaceAll(",", " , "),
  "every cell quoted": () => lines.map((line) => `"${line.replaceAll(",", '","')}"`).join("\n"),
  "a separator at each line's end": () => clean.replaceAll("\n", ",\n"),
  "columns in another order": () => csvOf(Object.fromEntries(Object.entries(columns).reverse())),
  ...Object.fromEntries(
    ["NA", "n/a", "null", "#DIV/0!", "-", " ", "inf", "-999999"].map((spelling) => [
      `missing as "${spelling}"`,
      () => withMissing(spelling),
    ]),
  ),
  "grouped thousands": () => withAmounts((value) => value.toLocaleString("en-US")),
  "German numbers": () => withAmounts((value) => value.toLocaleString("de-DE")),
  "accounting numbers": () => withAmounts((value) => (value < 0 ? `($${-value})` : `$${value}`)),
  percentages: () => withAmounts((value) => `${value * 100}%`),
  exponents: () => withAmounts((value) => value.toExponential().toUpperCase()),
  "decomposed accents": () => clean.normalize("NFD"),
  "dates with points": () => withCells("day", (cell) => cell.split("-").reverse().join(".")),
  "dates with names": () => withCells("day", (cell) => `Mar ${cell.slice(8)}, 2024`),
};

const expected = await prepare(clean, { id: "id" });

test("the clean file reads as written", () => {
  expect(cellsOf(expected.table)).toEqual({
    amount: columns.amount.map((cell) => Number(cell || NaN)),
    city: columns.city,
    day: times(ROWS, (row) => 19_792 + (row % 9)),
    "day (day)": times(ROWS, (row) => 10 + (row % 9)),
    "day (weekday)": times(ROWS, (row) => (6 + (row % 9)) % 7),
  });
  expect(expected.ids).toEqual(columns.id);
  expect(expected.target.task).toEqual({ kind: "binary", classes: ["No", "Yes"] });
});

test.each(Object.keys(FORMS))("a file with %s gives the clean file's result", async (form) => {
  const made = await FORMS[form]();
  const file = typeof made === "string" ? save(made) : made;
  const training = await prepare(file, { id: "id" });
  expect(training.target).toEqual(expected.target);
  const results = [training, await prepareRows(file, expected.layout)];
  for await (const batch of streamRows(file, expected.layout)) results.push({ ...batch, notes: [] });
  expect(results.map(({ table, ids }) => [cellsOf(table), ids])).toEqual(
    times(3, () => [cellsOf(expected.table), columns.id]),
  );
});

test.each([
  ["names in capitals", clean.replace(lines[0], lines[0].toUpperCase())],
  ["curly apostrophes", clean.replaceAll("'", "’")],
  ["an extra column", lines.map((line) => `note,${line}`).join("\n")],
])("later rows with %s give the clean file's result", async (_, text) => {
  expect(await prepareRows(save(text), expected.layout)).toEqual({
    table: expected.table,
    ids: columns.id,
    notes: [],
  });
});

describe.each([
  ["a row of totals", `${clean}Total,99,,,\n`, /last row has "Total" in column "id"/],
  ["a footer", `${clean}Exported on Monday\n`, /line 32 has only 1 of the header's 5 cells/],
  ["an unquoted separator", clean.replace("New York", "New York, NY"), /line 4 has more cells/],
  ["an open quote", `${clean}7,1,"Rome,2024-03-10,No\n`, /quoted cell that does not end/],
  [
    "text in a number",
    clean.replace("1599.75", "about 1600"),
    /Row 2 of "table.csv" has "about 1600" in column "amount"/,
  ],
  ["a repeated name", clean.replace("city", "amount"), /two columns are named "amount"/],
  ["no rows", lines[0], /has a header but no rows/],
  ["no bytes", "", /it is empty/],
  ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le"), /not UTF-8/],
  ["Latin-1", Buffer.from(clean, "latin1"), /not UTF-8.*"data.encoding" or --encoding/],
  ["ambiguous dates", withCells("day", () => "01/02/2024"), /day or the month first/],
  ["ambiguous numbers", withAmounts(() => "1,234"), /decimals or grouped thousands/],
])("a file with %s", (_, content, message) => {
  const refusal = { name: "InputError", message: expect.stringMatching(message) };
  test("is refused, with the cause, for training and for prediction", async () => {
    await expect(prepare(save(content), { id: "id" })).rejects.toMatchObject(refusal);
    await expect(prepareRows(save(content), expected.layout)).rejects.toMatchObject(refusal);
    await expect(streamRows(save(content), expected.layout).next()).rejects.toMatchObject(refusal);
  });
});

test.each([
  ["windows-1252", "table.csv", Buffer.from(clean.replaceAll("'", "\x92"), "latin1")],
  ["utf-16", "table.csv", Buffer.from(`\uFEFF${clean.replaceAll("'", "’")}`, "utf16le")],
  ["cp1252", "table.csv.gz", gzipSync(Buffer.from(clean.replaceAll("'", "\x92"), "latin1"))],
])("a file in %s reads once its encoding is named, and so do later files", async (encoding, name, bytes) => {
  const { table, layout } = await prepare(save(bytes, name), { id: "id", encoding });
  expect(cellsOf(table).city).toEqual(columns.city.map((city) => city.replace("'", "’")));
  expect((await prepareRows(save(bytes, name), layout)).table).toEqual(table);
  const utf8 = { ...save(clean.replaceAll("'", "’")), encoding: "utf-8" };
  expect((await prepareRows(utf8, layout)).table).toEqual(table);
});

test("an unknown encoding, and one that the file is not in, are refused", async () => {
  await expect(prepare(clean, { encoding: "klingon" })).rejects.toThrow(/There is no encoding "klingon"/);
  await expect(prepare(clean, { encoding: "ascii" })).rejects.toThrow(/it is not "ascii" text/);
});

test("settings settle what is ambiguous", async () => {
  const text = 'n,d,y\n"1,234",01/02/2024,a\n"2,345",02/02/2024,b';
  const read = async (decimal: string, d: string) =>
    cellsOf((await prepare(text, { decimal, types: { d } })).table);
  expect(await read(".", "date_dmy")).toMatchObject({ n: [1234, 2345], d: [19_754, 19_755] });
  expect(await read(",", "date_mdy")).toMatchObject({
    n: [1.234, 2.345].map(Math.fround),
    d: [19_724, 19_755],
  });
});

test("unseen levels and empty columns in later rows are missing, and said to be", async () => {
  const { table, notes } = await prepareRows(
    save(withAmounts(() => "").replace("Zürich", "Oslo")),
    expected.layout,
  );
  expect(cellsOf(table).city.slice(0, 2)).toEqual([undefined, "O'Fallon"]);
  expect(notes).toEqual([
    expect.stringMatching(/In 1 of the 30 rows .* "city" .* "Oslo"/),
    expect.stringMatching(/usable value in "amount"/),
  ]);
});
