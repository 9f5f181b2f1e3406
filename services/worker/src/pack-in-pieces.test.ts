import { pack } from "@foldfarm/core";
import { expect, test } from "vitest";
import { packInPieces } from "./pack-in-pieces.ts";

const floats = (length: number): Float32Array => new Float32Array(length).map((_, at) => at / 7);

test.each<[string, unknown]>([
  ["nothing", null],
  ["a bare array", floats(20_000)],
  ["arrays on both sides of the limit", [floats(16_383), floats(16_384), floats(0)]],
  ["a part of a longer array", { values: floats(50_000).subarray(3, 30_000) }],
  [
    "a table",
    {
      rows: 20_000,
      texts: undefined,
      columns: [
        { name: "é", values: Float64Array.from(floats(20_000)) },
        { name: "b", codes: new Int32Array(20_000).fill(-1), levels: ["x", "y"] },
        { bytes: new Uint8Array(70_000), byName: new Map([["a", floats(20_000)]]) },
      ],
    },
  ],
])("the pieces of %s join to the bytes that name its blob", (_, value) => {
  expect(Buffer.concat(packInPieces(value)).equals(pack(value))).toBe(true);
});

test("a long array is not copied", () => {
  const values = floats(20_000);
  expect(packInPieces({ values }).some(({ buffer }) => buffer === values.buffer)).toBe(true);
});
