import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createRng } from "@foldfarm/core";
import { formatCsv } from "@foldfarm/data";
import type { Summary, Trial } from "@foldfarm/formats";
import { explore } from "@foldfarm/profile";
import { renderProfile } from "@foldfarm/report/page";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { tile, withChromium } from "./browser.ts";
import { folder, serving } from "./dashboard-farm.ts";
import { StagedStore } from "./staged-store.ts";

const cardText = (page: Page, title: string): Promise<string> =>
  page
    .locator(".card", { has: page.getByRole("heading", { name: title }) })
    .first()
    .innerText();

/** Synthetic trials whose loss depends on `rate` alone. */
function trials(count: number): Trial[] {
  const rng = createRng(3);
  return Array.from({ length: count }, (_, at) => {
    const params = { rate: rng.uniform(), inert: rng.uniform() };
    return {
      name: `s#${at + 1}`,
      state: "finished",
      seconds: 1,
      params,
      loss: 1 + params.rate + 0.1 * rng.normal(),
    };
  });
}

withChromium("words and figures", (open) => {
  let staged: StagedStore;
  let page: Page;
  beforeAll(async () => {
    staged = await StagedStore.at(join(folder, "store"));
    ({ page } = await open((await serving("dashboard --store store")).url));
  });

  /** Opens one tab of a run whose summary has these changes. Lower scores are better in it. */
  async function show(tab: string, change: (summary: Summary) => Partial<Summary>): Promise<void> {
    const { id } = (await staged.finished(change)).record;
    await page.goto(new URL(`#/runs/${id}/${tab}`, page.url()).href);
    await page.getByText(id).first().waitFor();
  }

  test.each([
    [[2, 1, 3], 'No combiner scores better than "mean", which was chosen.'],
    [
      [3, 2, 1.5],
      '"convex" has the top score, but its lead of 0.5 could be noise. So the simpler "mean" was kept.',
    ],
    [[1.75, 2, 3], '"best" has the top score, but its lead of 0.25 could be noise. A near tie goes to'],
  ])("the contest's caption explains the scores %j", async (scores, words) => {
    const contest = (["best", "mean", "convex"] as const).map((combiner, at) => {
      return { combiner, pruned: false, score: scores[at], chosen: combiner === "mean" };
    });
    await show("blend", () => ({ contest }));
    expect(await cardText(page, "Combiner contest")).toContain(words);
  });

  test("one member gains nothing from blending", async () => {
    await show("blend", ({ members: [member], score }) => ({
      members: [{ ...member, weight: 1, prunedBy: undefined }],
      combiner: "stack",
      score: { ...score, bestSingle: score.crossFitted + 11.82 },
    }));
    expect(await tile(page, "Change from recalibration")).toBe("+11.82");
    expect(await page.locator("#score").innerText()).not.toContain("from blending");
  });

  test.each(["cells", "blend"])("a member with weight is never behind Show more, under %s", async (tab) => {
    await show(tab, ({ members: [member] }) => {
      const weights: Record<number, number> = { 0: 0.84, 19: 0.16 };
      const members = Array.from({ length: 20 }, (_, at) => {
        return { ...member, name: `m${at}`, score: 1 + at, weight: weights[at] ?? 0, prunedBy: undefined };
      });
      return { members, correlation: members.map(() => members.map(() => 0.5)) };
    });
    await page
      .getByLabel("Leaderboard")
      .getByRole("row", { name: /^m19 .*0\.160/ })
      .waitFor();
    expect(await cardText(page, "Leaderboard")).not.toContain("m18");
  });

  test.each([
    [10, /Too few trials/],
    [40, /Variance explained\s+rate\s+[\d.]+%\s+In 40 trials, no effect of "inert" stands out/],
  ])("%d trials rank no inert parameter", async (count, words) => {
    await show("sweeps", ({ sweeps: [sweep] }) => ({
      sweeps: [{ ...sweep, trials: trials(count) }],
    }));
    await expect.poll(() => cardText(page, "Parameter importance"), { timeout: 60_000 }).toMatch(words);
  });

  test("a profile names the blanks, sentinels and levels that only the test file has", async () => {
    const [train, later] = [false, true].map((isTest) => {
      const rng = createRng(Number(isTest));
      const column = (name: string, value: (row: number) => string) => {
        return { name, values: Array.from({ length: 1000 }, (_, row) => value(row)) };
      };
      const number = (most: number) => (most * rng.uniform()).toFixed(2);
      const columns = [
        column("never_blank", (row) => (isTest && row < 90 ? "" : number(1))),
        column("seldom_blank", (row) => (row < (isTest ? 90 : 5) ? "" : number(1))),
        column("as_blank", (row) => (row < (isTest ? 100 : 90) ? "" : number(1))),
        column("small", (row) => (isTest && row === 7 ? "9999" : number(50))),
        column("large", (row) => (isTest && row % 100 === 0 ? "9999" : number(8000))),
        column("city", (row) => (isTest && row < 50 ? `new ${row % 5}` : `old ${rng.below(4)}`)),
      ];
      const path = join(folder, `profiled-${isTest}.csv`);
      writeFileSync(path, formatCsv(columns, { header: true }));
      return path;
    });
    const saved = join(folder, "profile.html");
    writeFileSync(saved, await renderProfile(await explore({ file: train, test: later })));
    const profile = (await open(pathToFileURL(saved).href)).page;
    const findings = await profile.locator("#overview").innerText();
    for (const words of [
      '"never_blank" (9.0%)',
      '"seldom_blank" (8.5%)',
      '9999 in "small"',
      '9999 in "large"',
      '"new 0"',
    ])
      expect(findings).toContain(words);
    expect(findings).not.toContain('"as_blank" (');
    expect(await cardText(profile, "Missing values by table")).toMatch(/seldom_blank\s+0\.5%\s+9\.0%/);
    expect(
      (await cardText(profile, "Levels that train lacks")).match(/new \d\s+city\s+test\s+10/g),
    ).toHaveLength(5);
  });
});
