import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { memberFailure } from "@foldfarm/checks/results";
import { createRng, parseExperiment } from "@foldfarm/core";
import { formatCsv } from "@foldfarm/data";
import { explore } from "@foldfarm/profile";
import { renderProfile, renderReport } from "@foldfarm/report/page";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { chartsDrawn, withChromium } from "./browser.ts";
import { trainBlend } from "./files-blend.ts";

const COLUMN = '</script><img src=x class="planted" onerror=alert(1)>';
const CATEGORY = "<!--<script>$&$'";
const LABELS = ["<b class=planted>", "red", "</svg>&amp;"];
const MEMBERS = [
  { name: "<i class=planted>", learner: "gbdt", params: { rounds: 15 }, seeds: 2 },
  { name: "linear", learner: "linear" },
];

const folder = mkdtempSync(join(tmpdir(), "foldfarm-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function syntheticTable(name: string, seed: number): string {
  const rng = createRng(seed);
  const classes = Float64Array.from({ length: 300 }, () => rng.below(3));
  const noisy = (scale: number) => classes.map((label) => scale * (label + rng.normal()));
  const columns = [
    { name: COLUMN, values: noisy(1) },
    { name: CATEGORY, values: Array.from(classes, () => LABELS[rng.below(3)]) },
    { name: "__proto__", values: noisy(60) },
    { name: "amount", values: noisy(10) },
    { name: "grade", values: classes.map((label) => 3 * label + rng.below(4)) },
    { name: "day", values: Array.from(classes, () => `2024-03-${10 + rng.below(20)}`) },
    { name: "label", values: Array.from(classes, (label) => LABELS[label]) },
  ];
  return save(name, formatCsv(columns, { header: true }));
}

const path = syntheticTable("train.csv", 1);

withChromium("the HTML files", (open) => {
  /** Opens a page offline, opens and chooses all that it offers, and checks what must hold for any page. */
  async function tour(html: string, options?: BrowserContextOptions): Promise<Page> {
    const url = pathToFileURL(save("page.html", html)).href;
    const { page, problems, requests } = await open(url, { offline: true, ...options });
    const check = async (): Promise<void> => {
      await chartsDrawn(page);
      expect(await page.locator(".planted").count()).toBe(0);
      expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined|\bnull\b/);
    };
    await page.evaluate(() =>
      document.querySelectorAll("details").forEach((details) => (details.open = true)),
    );
    await check();
    for (const select of await page.locator("select").all()) {
      for (let index = (await select.locator("option").count()) - 1; index >= 0; index--) {
        await select.selectOption({ index });
        await check();
      }
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(
      0,
    );
    expect(problems).toEqual([]);
    expect(requests).toEqual([url]);
    return page;
  }

  const textOf = (page: Page, selector: string): Promise<string[]> =>
    page.locator(selector).allTextContents();

  test("a report leads with the score and what to act on, and shows markup as text", async () => {
    const { summary, insights } = await trainBlend({
      path,
      target: "label",
      metric: "balanced_accuracy",
      members: MEMBERS,
    });
    const troubled = {
      ...summary,
      notes: ["A plain note."],
      findings: [
        { code: "likely-leak", severity: "serious", title: "Likely leak:", text: COLUMN } as const,
        memberFailure("knn", LABELS[0]),
      ],
      holdout: { score: 0.98765, rows: 40 },
    };
    const page = await tour(await renderReport({ summary: troubled, insights }));
    expect(await textOf(page, ".score")).toEqual([summary.score.crossFitted.toFixed(4)]);
    expect(await textOf(page, "#score .tile")).toContainEqual(
      expect.stringMatching(/^Hold-out0\.987\d40 rows/),
    );
    const findings = await textOf(page, ".findings li");
    expect(findings.slice(0, 2)).toEqual([
      `ActLikely leak: ${COLUMN}`,
      `Act"knn" failed and is left out of the blend. ${LABELS[0]}`,
    ]);
    expect(await textOf(page, "#members tbody th")).toContain(MEMBERS[0].name);
    expect(await textOf(page, "#classes svg text")).toEqual(expect.arrayContaining(LABELS));
    expect(await textOf(page, "#features tbody th")).toContain(COLUMN);
  });

  test("a regression's report has residuals and interval coverage, and fits a phone", async () => {
    const { summary, insights } = await trainBlend({
      path,
      target: "amount",
      metric: "rmse",
      members: MEMBERS.slice(1),
    });
    const decision = { rule: "sigma_scale", scales: [1.25], floors: [0.5] } as const;
    const html = await renderReport({
      summary: { ...summary, decision, intervals: { oneSigma: 0.5, twoSigma: 0.875 } },
      insights,
    });
    const page = await tour(html, { viewport: { width: 360, height: 740 } });
    expect(await page.locator("#residuals svg").count()).toBe(3);
    expect(await textOf(page, "#residuals tbody tr")).toEqual(
      expect.arrayContaining(["Blend50.0%87.5%", "amount1.250.5"]),
    );
    expect(await page.locator(".empty").count()).toBe(3);
  });

  test("a profile shows markup as text, and works by keyboard", async () => {
    const experiment = parseExperiment({
      data: { train: path, target: "label" },
      features: [
        { sky: { ra: "__proto__", dec: "amount" } },
        { photometry: { bands: [COLUMN, "amount", "__proto__"] } },
      ],
    });
    const profile = await explore({ file: path, test: syntheticTable("test.csv", 2), experiment });
    const page = await tour(await renderProfile(profile), { colorScheme: "dark" });
    expect(await textOf(page, "#columns tbody th")).toEqual(
      expect.arrayContaining([COLUMN, CATEGORY, "__proto__"]),
    );
    expect(await textOf(page, "#sky-and-colours .legend li")).toEqual(expect.arrayContaining(LABELS));

    await page.getByRole("button", { name: CATEGORY }).press("Enter");
    expect(await textOf(page, "#distributions tbody th")).toEqual(expect.arrayContaining(LABELS));
    await page.getByRole("button", { name: "Maximum" }).press("Enter");
    expect((await textOf(page, "#columns tbody th")).slice(0, 4)).toEqual([
      "day",
      "__proto__",
      "amount",
      "grade",
    ]);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await page.getByRole("button", { name: "Switch between light and dark" }).press("Enter");
    expect(await background()).not.toBe(dark);
  });

  test("more classes than colours are drawn in both pages", async () => {
    const report = await tour(
      await renderReport(await trainBlend({ path, target: "grade", metric: "qwk", members: MEMBERS })),
    );
    expect(await textOf(report, "h3")).toContain("Decision rule: cut_points");
    const profile = await tour(await renderProfile(await explore({ file: path, target: "grade" })));
    expect(await textOf(profile, "#target svg text")).toContain("3 others");
  });

  test("a profile of one row with no target says what is lacking, and fits a phone", async () => {
    const profile = await explore({ file: save("one.csv", "x,blank,word\n1.5,,a\n") });
    const page = await tour(await renderProfile(profile), { viewport: { width: 360, height: 740 } });
    expect(await page.locator(".empty").count()).toBe(3);
  });
});
