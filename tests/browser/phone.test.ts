import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createRng } from "@foldfarm/core";
import { formatCsv } from "@foldfarm/data";
import { explore } from "@foldfarm/profile";
import { renderProfile, renderReport } from "@foldfarm/report/page";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { readJson, succeed } from "../support/cli.ts";
import { withChromium } from "./browser.ts";
import { folder, serving } from "./dashboard-farm.ts";
import { trainBlend } from "./files-blend.ts";
import { illegibleText } from "./legibility.ts";

const PHONE = { viewport: { width: 390, height: 800 } };
const LONG = "MEAN_WEEKLY_HOUSEHOLD_SPENDING_ON_WHOLEMEAL_GOODS_BY_REGION";

const rng = createRng(1);
const classes = Array.from({ length: 360 }, (_, row) => row % 30);
const noisy = (scale: number) =>
  Float64Array.from(classes, (label) => scale * (40 + label + 4 * rng.normal()));
const table = join(folder, "awkward.csv");
const columns = [
  { name: LONG, values: noisy(1e8) },
  {
    name: "day",
    values: classes.map((label) =>
      new Date(Date.UTC(2021, label, 1 + rng.below(28))).toISOString().slice(0, 10),
    ),
  },
  { name: "district", values: classes.map((label) => `東京都千代田区丸の内の第${label % 7}地区`) },
  ...Array.from({ length: 23 }, (_, at) => ({ name: `sensor_reading_channel_${at}`, values: noisy(1e-3) })),
  { name: "species", values: classes.map((label) => `Rhododendron subspecies ${label}`) },
];
writeFileSync(table, formatCsv(columns, { header: true }));

withChromium("a phone's screen", (open) => {
  async function show(html: string): Promise<Page> {
    writeFileSync(join(folder, "page.html"), html);
    return (await open(pathToFileURL(join(folder, "page.html")).href, PHONE)).page;
  }

  test.each(["species", "district"])(
    "a profile by %s has legible correlations, dates and names",
    async (target) => {
      const page = await show(await renderProfile(await explore({ file: table, target })));
      expect(await page.locator('#correlation [aria-label="x-axis tick label"] text').count()).toBe(24);
      for (const label of [LONG, "day", target === "species" ? "district" : "species"]) {
        await page.locator("#distributions select").selectOption({ label });
        expect(await illegibleText(page)).toEqual([]);
      }
    },
  );

  test("a report on 30 classes is legible", async () => {
    const members = [LONG, `${LONG} again`].map((name, at) => ({
      name,
      learner: "gbdt",
      params: { rounds: 2 + at },
    }));
    const blend = await trainBlend({ path: table, target: "species", metric: "accuracy", members });
    expect(await illegibleText(await show(await renderReport(blend)))).toEqual([]);
  });

  test("a run whose losses are in the billions is legible", async () => {
    const sweep = {
      trials: 3,
      method: "random",
      prune: false,
      space: { learningRate: { from: 0.01, to: 0.1 } },
    };
    const members = [{ name: LONG, learner: "gbdt", params: { rounds: 10 }, sweep }];
    const data = { train: table, target: LONG, drop: ["species"] };
    writeFileSync(
      join(folder, "large.yaml"),
      JSON.stringify({ data, folds: { count: 5, shuffle: true }, members }),
    );
    await succeed(folder, "run large.yaml --workers 1 --no-dashboard --out large");
    const { run } = readJson(folder, "large/summary.json");
    const { page } = await open((await serving("dashboard")).url, PHONE);
    for (const [view, landmark] of [
      ["", "text=awkward.csv"],
      [`runs/${run}/blend`, "#features"],
      [`runs/${run}/sweeps`, "text=Parallel coordinates"],
      [`runs/${run}`, ".chart"],
    ]) {
      await page.goto(new URL(`#/${view}`, page.url()).href);
      await page.locator(landmark).first().waitFor();
      expect(await illegibleText(page), view).toEqual([]);
    }
    await page.locator("button.cell").first().click();
    await page.locator("dialog .chart").waitFor();
    expect(await illegibleText(page)).toEqual([]);
  });
});
