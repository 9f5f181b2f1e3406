import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { folder, read } from "./files.suite.ts";
import { openTable, readAll } from "./read/open.ts";
import { toNumbers } from "./typing/convert.ts";
import { statedMissing } from "./typing/missing.ts";
import { formatCsv } from "./write-csv.ts";
import { writeParquet } from "./write-parquet.ts";

function npy(descr: string, shape: string, data: number[] | Uint8Array, order = "False"): Buffer {
  const header = `{'descr': ${descr}, 'fortran_order': ${order}, 'shape': ${shape}, }\n`;
  return Buffer.concat([
    Buffer.from("\x93NUMPY\x01\x00", "latin1"),
    Buffer.from([header.length, 0]),
    Buffer.from(header),
    Buffer.from(data),
  ]);
}

test("what is written as CSV or Parquet reads back exactly", async () => {
  const expected = {
    id: ["007", "1237648900854210001", "7"],
    'a "b", c': ['say "hi"', "two\nlines, é", ""],
    x: [0.1 + 0.2, NaN, -1e-300],
  };
  const columns = Object.entries({ ...expected, x: Float64Array.from(expected.x) }).map(([name, values]) => ({
    name,
    values,
  }));
  expect(await read("a.csv", formatCsv(columns, { header: true }))).toEqual(expected);
  await writeParquet(join(folder, "a.parquet"), columns);
  expect(await read("a.parquet")).toEqual(expected);
});

test("NumPy arrays read in either order, and with named fields", async () => {
  expect(await read("c.npy", npy("'|i1'", "(2, 2)", [1, 2, 3, 255]))).toEqual({ 0: [1, 3], 1: [2, -1] });
  expect(await read("f.npy", npy("'|u1'", "(2, 2)", [1, 2, 3, 255], "True"))).toEqual({
    0: [1, 2],
    1: [3, 255],
  });
  const record = [0x7f, ...Array(7).fill(0xff), 0x00, 0xbe, 0xe9, 0, 0, 0, 0, 0, 0, 0];
  expect(
    await read("n.npy", npy("[('id', '>i8'), ('half', '<f2'), ('text', '<U2')]", "(1,)", record)),
  ).toEqual({
    id: ["9223372036854775807"],
    half: [-1.5],
    text: ["é"],
  });
});

test.each([
  ["gone.csv", undefined, /no such file/],
  ["a.json", "{}", /Cannot tell the format/],
  ["b.parquet", "a,b\n1,2", /damaged, or not Parquet/],
  ["b.feather", "a,b\n1,2\n3,4\n5,6", /not Feather/],
  ["b.jsonl", "a,b\n1,2", /not JSON Lines/],
  ["lists.jsonl", "[1, 2]\n", /not all objects/],
  ["b.xlsx", "a,b\n1,2", /not an .xlsx workbook/],
  ["b.csv.gz", "a,b\n1,2", /Save it again/],
  ["b.npy", "a,b\n1,2\n3,4\n5,6", /not a NumPy array/],
  ["short.npy", npy("'<f8'", "(9,)", [0]), /ends before its 9 rows/],
  ["object.npy", npy("'|O'", "(1,)", [0]), /values of type \|O/],
  ["huge.npy", npy("'<f8'", "(60000000, 2)", [0]), /more than 16,000,000 rows/],
  ["bare.csv", "1.5,2.5\n3.5,4.5", /Add a header/],
])("%s is refused with the cause", async (name, content, message) => {
  await expect(read(name, content)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});

test.each(["stored.xlsx", "stored.parquet", "stored.npy"])(
  "a stated comma leaves the numbers of %s as they are",
  async (name) => {
    const [path, values] = [join(folder, name), Float64Array.of(1.234, 2.5)];
    const sheets = [{ name: "Data", rows: [["x"], [1.234], [2.5]] }];
    if (name.endsWith("xlsx")) writeFileSync(path, await writeXlsx({ sheets }));
    else if (name.endsWith("npy")) writeFileSync(path, npy("'<f8'", "(2,)", new Uint8Array(values.buffer)));
    else await writeParquet(path, [{ name: "x", values }]);
    const source = await openTable({ path, name }, { stated: "," });
    const { columns } = await readAll({ path, name }, source, [{ name: source.names[0], asText: true }]);
    expect(toNumbers(columns[0], { origin: "", missing: statedMissing([]), statedDecimal: "," })).toEqual(
      values,
    );
  },
);
