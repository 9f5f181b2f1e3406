import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { writeParquet } from "@foldfarm/data";
import { expect, onTestFinished, test } from "vitest";
import { withGridFile } from "./grid-file.ts";

test("columns read back across row groups, whatever their pages' encoding", async () => {
  const folder = mkdtempSync(join(tmpdir(), "foldfarm-grid-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const rng = createRng(1);
  const rows = 130_001;
  const cellsAt: ((row: number) => number)[] = [
    () => 7,
    () => rng.below(2),
    () => rng.below(3000),
    (row) => Math.floor(row / 100),
    (row) => (row % 50 < 30 ? 5 : rng.below(500)),
    (row) => (row === 99 ? NaN : rng.below(10)),
    () => rng.uniform(),
  ];
  const columns = cellsAt.map((cellAt, at) => ({
    name: `column_${at}`,
    values: Float64Array.from({ length: rows }, (_, row) => cellAt(row)),
  }));
  const file = { path: join(folder, "grid"), name: "grid" };
  await writeParquet(file.path, columns);

  await withGridFile(file, (grid) => {
    expect([grid.rows, grid.columns]).toEqual([rows, columns.length]);
    columns.forEach(({ values }, at) => {
      expect(grid.read(at).findIndex((cell, row) => !Object.is(cell, values[row]))).toBe(-1);
    });
  });
});
