import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folder, read } from "../files.suite.ts";

const START = `x,note\n${"1,a\n".repeat(300)}`;

test("any mix of line endings gives the same rows", async () => {
  const line = fc.record({ ending: fc.constantFrom("\n", "\r\n", "\r"), isQuoted: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 3, maxLength: 8 }), async (lines) => {
      const rows = [...lines.keys()].slice(1);
      const text = lines.map(({ ending, isQuoted }, row) => {
        const [first, last] = row === 0 ? ["x", "note"] : [row, `n${row}`];
        return `${first},${isQuoted ? `"${last}"` : last}${ending}`;
      });
      expect(await read("mixed.csv", text.join(""))).toEqual({ x: rows, note: rows.map((row) => `n${row}`) });
    }),
    { seed: 1, numRuns: 80 },
  );
});

test.each([
  ["last", ""],
  ["last, with its ending", "\n"],
  ["last but one", "\n3,c\n"],
])("a line of 40 MB that comes %s is refused", async (_, rest) => {
  await expect(read("long.csv", `${START}2,${"b".repeat(40e6)}${rest}`)).rejects.toThrow(
    /longer than the limit of 2 MB/,
  );
});

test.each([
  ["blank lines", "\n".repeat(1e6)],
  ["huge cells", `2,${"b".repeat(1e6)}\n`],
])("a small gzip of gigabytes of %s is refused", async (_, megabyte) => {
  const members = [gzipSync(START), ...Array<Buffer>(3000).fill(gzipSync(megabyte))];
  await expect(read("packed.csv.gz", Buffer.concat(members))).rejects.toThrow(
    /unpacks to over 200 times its size/,
  );
});

test("a file of more long text than the limit is refused from its first rows and its size", async () => {
  const path = join(folder, "text.csv");
  writeFileSync(path, `x,note\n${`1,${"b".repeat(100_000)}\n`.repeat(30)}`);
  truncateSync(path, 1.1e9);
  await expect(read("text.csv")).rejects.toThrow(/more than the limit of 1,000 MB of text/);
});
