import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as arrow from "@uwdata/flechette";
import lz4 from "lz4js";
import { expect, test } from "vitest";
import { folder, read } from "../files.suite.ts";
import { typeColumn } from "../typing/infer.ts";
import { statedMissing } from "../typing/missing.ts";
import { openTable, readAll } from "./open.ts";
import { connectToFiles } from "./scan.ts";

const ZIPS = ["01000", "75001", "01000"];
const MOMENTS = ["2024-01-15T08:30:00Z", "2024-07-15T08:30:00Z", "2024-07-15T23:00:00Z"];

function arrowTable(zone: string): arrow.Table {
  return arrow.tableFromArrays(
    {
      id: [9_007_199_254_740_993n, 2n, 3n],
      zip: ZIPS,
      x: [0.5, null, 2],
      at: MOMENTS.map((moment) => new Date(moment)),
      opens: [17_580, 0, 86_399],
      photo: [Uint8Array.of(255, 0), Uint8Array.of(97), null],
    },
    {
      types: {
        id: arrow.int64(),
        x: arrow.float64(),
        at: arrow.timestamp(arrow.TimeUnit.MILLISECOND, zone),
        opens: arrow.timeSecond(),
        photo: arrow.binary(),
      },
    },
  );
}

const WRITERS: Record<string, (path: string, zone: string) => Promise<void> | void> = {
  feather(path, zone) {
    const codec = arrow.CompressionType.LZ4_FRAME;
    arrow.setCompressionCodec(codec, {
      encode: (bytes) => lz4.compress(bytes),
      decode: (bytes) => lz4.decompress(bytes),
    });
    writeFileSync(path, arrow.tableToIPC(arrowTable(zone), { format: "file", codec })!);
  },
  async parquet(path, zone) {
    const schema = Buffer.from(arrow.tableToIPC(arrowTable(zone), { format: "stream" })!).toString("base64");
    const session = await connectToFiles();
    await session.run(`COPY (FROM (VALUES
        (9007199254740993, '${ZIPS[0]}', 0.5::DOUBLE, TIMESTAMPTZ '${MOMENTS[0]}', TIME '04:53', '\\xFF\\x00'::BLOB),
        (2, '${ZIPS[1]}', NULL, TIMESTAMPTZ '${MOMENTS[1]}', TIME '00:00', 'a'::BLOB),
        (3, '${ZIPS[2]}', 2, TIMESTAMPTZ '${MOMENTS[2]}', TIME '23:59:59', NULL)
      ) AS given (id, zip, x, "at", opens, photo)) TO '${path}' (KV_METADATA {'ARROW:schema': '${schema}'})`);
    session.close();
  },
};

test.each(
  Object.keys(WRITERS).flatMap((format) => [
    [
      format,
      "Europe/Berlin",
      ["2024-01-15 09:30:00+01:00", "2024-07-15 10:30:00+02:00", "2024-07-16 01:00:00+02:00"],
    ],
    [
      format,
      "-03:30",
      ["2024-01-15 05:00:00-03:30", "2024-07-15 05:00:00-03:30", "2024-07-15 19:30:00-03:30"],
    ],
    [format, "UTC", ["2024-01-15 08:30:00", "2024-07-15 08:30:00", "2024-07-15 23:00:00"]],
  ]) as [string, string, string[]][],
)("%s keeps its types and the clock of %s, and its binary column is left out", async (format, zone, at) => {
  const file = { path: join(folder, `types.${format}`), name: `types.${format}` };
  await WRITERS[format](file.path, zone);
  expect(await read(file.name)).toMatchObject({
    id: ["9007199254740993", "2", "3"],
    x: [0.5, NaN, 2],
    at,
    opens: ["04:53:00", "00:00:00", "23:59:59"],
  });
  const source = await openTable(file);
  expect(source.names).not.toContain("photo");
  expect(source.notes).toEqual([expect.stringMatching(/as binary data: "photo"/)]);
  const { columns } = await readAll(file, source, [{ name: "zip", asText: false }]);
  const reading = { origin: "", missing: statedMissing([]), storedAsText: source.storedAsText };
  expect(typeColumn(columns[0], reading).column).toMatchObject({ levels: ["01000", "75001"] });
});

test("JSON Lines may leave keys out, add them late and mix kinds of value", async () => {
  const lines = [
    '\uFEFF{"id": 12376489008542100011, "2": 1, "x": 0.1, "ok": true, "mixed": 7, "tags": [1]}\r',
    "",
    '{"x": null, "id": "007", "ok": false, "mixed": "8"}',
    '{"x": NaN, "id": 3, "say \\"hi\\"": "é"}',
  ];
  expect(await read("rows.jsonl", lines.join("\n"))).toEqual({
    id: ["12376489008542100011", "007", "3"],
    2: [1, NaN, NaN],
    x: [0.1, NaN, NaN],
    ok: [1, 0, NaN],
    mixed: [7, 8, NaN],
    tags: ["[1]", "", ""],
    'say "hi"': ["", "", "é"],
  });
});
