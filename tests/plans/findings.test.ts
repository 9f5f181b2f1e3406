import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, type Finding, FINDING_CODES } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { explore, predict } from "../../packages/foldfarm/src/index.ts";
import { ROOT, scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rows = pick(toyRows(600), "id", ...FEATURES, "amount");
const testRows = pick(toyRows(400, 1, 1000), "id", ...FEATURES);
const testFile = writeCsv(scratch, "test.csv", testRows);
const members = [{ learner: "linear" }];
const folds = { count: 3, shuffle: true };
const data = { train: writeCsv(scratch, "train.csv", rows), id: "id", target: "amount" };

interface Told {
  readonly findings: readonly Finding[];
}

const codesOf = ({ findings }: Told) => findings.map(({ code }) => code);
const find = ({ findings }: Told, code: string) => findings.find((finding) => finding.code === code);
const namesOf = (run: { summary: { members: readonly { name: string }[] } }) =>
  run.summary.members.map(({ name }) => name);

async function predicting(folder: string, file: string): Promise<Told> {
  const findings: Finding[] = [];
  await predict(folder, join(scratch, file), {
    out: join(folder, "new.csv"),
    onFinding: (each) => findings.push(each),
  });
  return { findings };
}

test("the manual explains every code", () => {
  const page = readFileSync(join(ROOT, "docs/findings.md"), "utf8");
  const listed = Array.from(
    page.slice(page.indexOf("\n## ")).matchAll(/^\| `([a-z-]+)`/gm),
    ([, code]) => code,
  );
  expect(listed.toSorted()).toEqual(FINDING_CODES.toSorted());
});

test("clean tables give no finding", async () => {
  const run = await farm.run({ data: { ...data, test: testFile }, folds, members });
  expect([run.findings, (await predicting(run.out, testFile)).findings]).toEqual([[], []]);
});

test("a run, a profile and a prediction find the same faults in a test file", async () => {
  const spoil = (row: Row, at: number): Row => ({
    ...row,
    a: at < 4 ? -9999 : Number(row.a) + 2.5,
    b: at < 5 ? 999 : row.b,
    noise: at % 3 === 0 ? "" : row.noise,
    colour: at % 4 === 0 ? "teal" : row.colour,
  });
  const spoilt = writeCsv(scratch, "spoilt.csv", testRows.map(spoil));
  const run = await farm.run({ data: { ...data, test: spoilt }, folds, members });
  const profile = await explore(join(scratch, data.train), { target: "amount", test: join(scratch, spoilt) });
  for (const told of [run, profile, await predicting(run.out, spoilt)]) {
    expect(find(told, "drift")?.columns).toContain("a");
    expect(find(told, "drift")?.columns).not.toContain("noise");
    // Unseen levels count as missing for the models, but the file does not lack them.
    expect(find(told, "missing-shift")?.columns).toEqual(["noise"]);
    expect(find(told, "unseen-levels")?.text).toMatch(/In 100 of the 400 rows .*"colour".*"teal"/);
    expect(find(told, "sentinel")?.text).toMatch(/^-9999 in "a" \(4 /);
    expect(find(told, "suspected-sentinel")?.text).toMatch(/^999 in "b" \(5 /);
    expect(find(told, "new-blanks")?.columns).toEqual(["a"]);
  }
  for (const told of [run, profile]) expect(find(told, "tables-differ")?.severity).toBe("serious");
});

test("rows that look alike only because their columns have few values are no cause for a warning", async () => {
  const train = writeCsv(scratch, "few.csv", pick(rows, "id", "colour", "amount"));
  const run = await farm.run({ data: { ...data, train, test: testFile }, folds, members });
  expect(run.findings).toMatchObject([
    { code: "shared-rows", severity: "note" },
    { code: "duplicate-rows", severity: "note" },
  ]);
});

test("a run counts copied rows, and test rows that it has trained on", async () => {
  const copies = rows.slice(0, 60).map((row) => ({ ...row, id: `copy-${row.id}` }));
  const train = writeCsv(scratch, "copied.csv", [...rows, ...copies]);
  const shared = writeCsv(scratch, "shared.csv", [
    ...testRows,
    ...pick(rows.slice(0, 400), "id", ...FEATURES),
  ]);
  const run = await farm.run({ data: { ...data, train, test: shared }, folds, members });
  expect(find(run, "duplicate-rows")?.text).toMatch(/^60 \(9\.1%\)/);
  expect(find(run, "shared-rows")?.text).toMatch(/^400 \(50\.0%\)/);
  expect(run.findings.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
});

describe("a copy of the target with one row in 50 wrong", async () => {
  const rng = createRng(5);
  const dirty = rows.map((row, at) => ({ ...row, paid: at % 50 === 0 ? rng.normal() : row.amount }));
  const leakyData = { ...data, train: writeCsv(scratch, "leaky.csv", dirty) };
  const cleanData = { ...leakyData, drop: ["paid"] };
  const blind = { name: "blind", learner: "linear", features: [{ select: { columns: ["a", "b"] } }] };
  const leaky = await farm.run({ data: leakyData, folds, members });
  const mixed = await farm.run({ data: leakyData, folds, members: [...members, blind] });
  const clean = await farm.run({ data: cleanData, folds, members });
  const blending = (more: object[], test?: string) =>
    farm.run({ data: { ...cleanData, test }, folds, members: [{ run: clean.id }, ...more] });

  test("is named by the run, the profile and the saved model", async () => {
    const profile = await explore(join(scratch, leakyData.train), { target: "amount" });
    for (const told of [leaky, profile, await predicting(leaky.out, leakyData.train)])
      expect(find(told, "likely-leak")).toMatchObject({ severity: "serious", columns: ["paid"] });
    expect(leaky.notes).toMatch(/^Likely leak: "paid"/m);
    expect(clean.findings).toEqual([]);
  });

  test("leaves a screened run out, even where the test file lacks the column", async () => {
    const blend = await blending([{ run: leaky.id, screen: true }], testFile);
    expect(namesOf(blend)).toEqual([`${clean.id}/linear`]);
    expect(blend.summary.score.crossFitted).toBe(clean.summary.score.crossFitted);
    expect(codesOf(blend)).toEqual(["members-left-out"]);
    expect(blend.findings[0].text).toContain('"paid"');
  });

  test("leaves in a member that never saw the column", async () => {
    const blend = await blending([{ run: mixed.id, screen: true }]);
    expect(namesOf(blend)).toEqual([`${clean.id}/linear`, `${mixed.id}/blind`]);
    expect(codesOf(await blending([{ run: mixed.id, except: [`${mixed.id}/linear`] }]))).toEqual([]);
  });

  test("travels through a named run, a blend of blends and an imported artifact", async () => {
    const named = await blending([{ run: leaky.id }]);
    const again = await blending([{ run: named.id }]);
    const imported = await farm.run({ data: cleanData, folds, members: [{ import: again.out }, blind] });
    for (const told of [named, again, imported]) expect(find(told, "likely-leak")?.columns).toEqual(["paid"]);
    expect(imported.summary.members.map(({ findings }) => findings?.length)).toEqual([1, 0]);
    const screened = await blending([{ run: imported.id, screen: true }]);
    expect(namesOf(screened)).toEqual([`${clean.id}/linear`, `${imported.id}/blind`]);
    expect(codesOf(screened)).toEqual(["members-left-out"]);
  });

  test("is refused where nothing else is left to blend", async () => {
    const only = farm.run({ data: cleanData, folds, members: [{ run: leaky.id, screen: true }] });
    await expect(only).rejects.toThrow(/Every member is left out.*--runs/);
  });
});

test("shuffled folds do not join grouped ones unless they are named, which is serious", async () => {
  const sited = rows.map((row, at) => ({ ...row, site: `s${at % 30}` }));
  const withSites = { ...data, train: writeCsv(scratch, "sites.csv", sited) };
  const bySite = { count: 3, group: "site" };
  const shuffled = await farm.run({ data: withSites, folds, members });
  const grouped = await farm.run({ data: withSites, folds: bySite, members });
  const blending = (other: object) =>
    farm.run({ data: withSites, folds: bySite, members: [{ run: grouped.id }, other] });

  const screened = await blending({ run: shuffled.id, screen: true });
  expect(namesOf(screened)).toEqual([`${grouped.id}/linear`]);
  expect(find(screened, "members-left-out")?.text).toMatch(
    /are shuffled and this blend's are grouped by "site"/,
  );
  for (const other of [{ run: shuffled.id }, { import: shuffled.out }])
    expect(find(await blending(other), "other-folds")?.severity).toBe("serious");
  const harmless = await farm.run({ data: withSites, folds, members: [{ run: grouped.id }] });
  expect(find(harmless, "other-folds")?.severity).toBe("note");
});
