import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng, InputError, parseExperiment } from "@foldfarm/core";
import { afterAll, expect, test } from "vitest";
import { explore, type Profile } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "foldfarm-explore-"));
afterAll(() => rmSync(folder, { recursive: true }));

type Row = Record<string, string | number>;
const rng = createRng(3);
let files = 0;

function csv(rows: number, draw: (row: number) => Row): string {
  const records = Array.from({ length: rows }, (_, row) => draw(row));
  const path = join(folder, `${files++}.csv`);
  writeFileSync(
    path,
    [Object.keys(records[0]), ...records.map(Object.values)].map((cells) => `${cells.join(",")}\n`).join(""),
  );
  return path;
}

function honest(): Row {
  const x = rng.normal();
  return { x, noise: rng.normal(), shop: `s${rng.below(40)}`, y: x + rng.normal() > 0 ? "yes" : "no" };
}

const said = ({ findings }: Profile): string =>
  findings.map(({ level, title, text }) => `${level}: ${title} ${text}`).join("\n");

test("two samples of one clean source give no finding, and the same plain JSON twice", async () => {
  const options = { file: csv(1000, honest), test: csv(300, honest), target: "y" };
  const profile = await explore(options);
  expect(said(profile)).toBe("");
  expect(Math.abs(profile.tables[1].adversarial!.auc - 0.5)).toBeLessThan(0.06);
  expect(JSON.parse(JSON.stringify(profile))).toStrictEqual(await explore(options));
});

test("a shift gives about the best possible AUC, and ids give nothing away", async () => {
  const profile = await explore({
    file: csv(2000, (id) => ({ id, ...honest() })),
    test: csv(2000, (row) => ({ id: 2000 + row, ...honest(), noise: rng.normal() + 1.5 })),
  });
  // Φ(1.5 / √2), for two normal distributions 1.5 deviations apart.
  expect(Math.abs(profile.tables[1].adversarial!.auc - 0.8556)).toBeLessThan(0.03);
  expect(said(profile)).toMatch(/^serious: A model can tell test rows .* mostly by "noise"/);
  expect(said(profile)).toMatch(/Drift from train to test: "noise" \(0\.5\d\)\./);
});

test("planted faults are found, the most urgent first", async () => {
  const draw = (row: number): Row => {
    const y = row % 20 === 0 ? "rare" : "common";
    const x = rng.normal();
    return {
      x: row < 3 ? -9999 : x,
      twin: 2 * x,
      after: y === "rare" ? 1 : 0,
      flat: 7,
      capped: row < 5 ? 9999 : 60 * rng.below(50),
      sparse: row % 2 ? "" : rng.normal(),
      y: row === 399 ? "" : y,
    };
  };
  const findings = said(await explore({ file: csv(400, draw), target: "y" }));
  expect(findings).toMatch(/^serious: Likely leak: "after"/);
  expect(findings).not.toContain("explains nearly all");
  for (const part of [
    '-9999 in "x" (3 train rows)',
    'look like sentinels, or codes for missing: 9999 in "capped" (5 train rows)',
    '"x" with "twin"',
    'Constant columns: "flat"',
    '"sparse" (50.0%)',
    'times the rows of "rare"',
    "no target: 1.",
  ]) {
    expect(findings).toContain(part);
  }
});

test.each([
  [0.05, /^serious: Likely leak: "copy"/],
  [0.14, /^warning: One column explains nearly all of the target: "copy" \(98\.\d%\)\./],
])("a copy of a numeric target with noise of %f is named", async (noise, finding) => {
  const draw = (): Row => {
    const y = rng.normal();
    return { x: rng.normal(), copy: y + noise * rng.normal(), y };
  };
  expect(said(await explore({ file: csv(1000, draw), target: "y" }))).toMatch(finding);
});

test("ids tell about the target if the rows are sorted by it, and not by chance among many classes", async () => {
  const profileOf = (label: (row: number) => number) =>
    explore({ file: csv(240, (id) => ({ id, x: rng.normal(), y: `c${label(id)}` })), target: "y" });
  expect(said(await profileOf(() => rng.below(30)))).not.toContain("Ids predict");
  expect(said(await profileOf((row) => Math.floor(row / 20)))).toContain('Ids predict the target: "id"');
});

test("a test column with a bad cell, or a name in capitals, is not said to be lacking", async () => {
  const draw = (row: number): Row => ({
    X: rng.normal(),
    noise: row === 6 ? "oops" : rng.normal(),
    shop: `s${rng.below(40)}`,
  });
  const { findings } = await explore({ file: csv(1000, honest), test: csv(100, draw), target: "y" });
  expect(findings.map(({ code }) => code)).toEqual(["bad-cell"]);
});

test("duplicates, conflicts, shared rows and new levels are counted", async () => {
  const profile = await explore({
    file: csv(30, (row) => ({
      x: (row % 27) + 0.5,
      kind: "ab"[(row % 27) % 2],
      y: row === 27 ? "no" : ["yes", "no"][(row % 27) % 2],
    })),
    test: csv(4, (row) => ({ kind: "cbab"[row], x: row + 0.5 })),
    target: "y",
  });
  expect(profile.tables).toMatchObject([{ duplicates: 3 }, { duplicates: 0, inTrain: 3 }]);
  expect(profile.target?.conflicts).toBe(2);
  expect(profile.columns[1].drift).toMatchObject([{ unseenShare: 0.25 }]);
});

test("a cell that would stop a run, and a lacking column, are findings", async () => {
  const profile = await explore({
    file: csv(100, (row) => ({ ...honest(), ...(row === 6 && { noise: "oops" }) })),
    test: csv(50, () => ({ x: rng.normal() })),
    target: "y",
  });
  expect(said(profile)).toMatch(/serious: A cell would stop a run\. Row 7 .* "oops"/);
  expect(said(profile)).toContain('The test table lacks features: "shop"');
});

test("planes come from the experiment's recipes, and its missing values count as sentinels", async () => {
  const file = csv(50, (row) => ({
    ra: row + 0.5,
    dec: -row,
    u: row === 0 ? -77 : 20.5,
    g: 19,
    r: 17,
    y: row % 2,
  }));
  const experiment = parseExperiment({
    data: { train: "unread.csv", target: "y", missing: [-77] },
    features: [{ sky: { ra: "ra", dec: "dec" } }, { photometry: { bands: ["u", "g", "r"] } }],
  });
  const { planes, columns } = await explore({ file, experiment });
  expect(planes.map(({ x, y, points }) => [x, y, points.length, points.at(-1)])).toEqual([
    ["ra", "dec", 50, [49.5, -49, 1]],
    ["u − g", "g − r", 49, [1.5, 2, 1]],
  ]);
  expect(columns[2]).toMatchObject({ missing: 1, sentinels: [{ value: -77, rows: 1, readAsMissing: true }] });
  expect((await explore({ file })).planes).toEqual([]);
});

test("a wide table keeps every column's statistics, and the plots of the leading ones", async () => {
  const draw = (row: number): Row => ({
    ...Object.fromEntries(
      Array.from({ length: 300 }, (_, column) => [`c${column}`, rng.normal().toFixed(2)]),
    ),
    last: (row % 2) + rng.normal(),
    y: row % 2,
  });
  const { columns, correlated } = await explore({ file: csv(200, draw), target: "y" });
  const plotted = columns.filter((column) => "plots" in column).map(({ name }) => name);
  expect([columns.length, plotted.length, correlated.length]).toEqual([302, 200, 24]);
  expect(plotted).toContain("last");
});

test("a wrong target and an unrelated table are refused", async () => {
  const file = csv(50, honest);
  await expect(explore({ file, target: "shops" })).rejects.toThrow('Did you mean "shop"?');
  await expect(explore({ file, test: csv(5, () => ({ other: 1 })) })).rejects.toThrow(InputError);
});
