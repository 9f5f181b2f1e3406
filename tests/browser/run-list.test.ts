import { join } from "node:path";
import type { Journal } from "@foldfarm/store";
import { beforeAll, expect, test } from "vitest";
import { press, withChromium } from "./browser.ts";
import { folder, serving } from "./dashboard-farm.ts";
import { StagedStore } from "./staged-store.ts";

withChromium("the list of runs", (open) => {
  let url: string;
  let live: Journal;

  beforeAll(async () => {
    const staged = await StagedStore.at(join(folder, "store"));
    // The two metrics take turns, and their ranges overlap, so that sorting by the figure alone would mix them.
    for (let run = 0; run < 24; run++) {
      const higherIsBetter = run % 2 === 0;
      await staged.finished(({ score }) => ({
        metric: higherIsBetter ? "r2" : "mape",
        higherIsBetter,
        score: { ...score, crossFitted: 0.5 + ((7 * run) % 24) / 100 },
      }));
    }
    live = await staged.started();
    ({ url } = await serving("dashboard --store store"));
  });

  test("a double-click presses one button, not the one that takes its place", async () => {
    const { page } = await open(url);
    const commands: string[] = [];
    page.on("request", (request) => request.method() === "POST" && commands.push(request.url()));
    await page.getByRole("button", { name: "Cancel", exact: true }).dblclick({ delay: 50 });
    await press(page, "Keep it");
    expect(commands).toEqual([]);

    await press(page, "Cancel");
    await page.getByRole("button", { name: "Cancel the run" }).dblclick({ delay: 200 });
    await page.getByRole("button", { name: "Retry" }).waitFor();
    expect(commands).toEqual([expect.stringMatching(/cancel$/)]);
    expect((await live.refresh()).record.state).toBe("cancelled");
  });

  test("sorting by score keeps each metric's runs together, best first", async () => {
    const { page } = await open(url);
    await press(page, "Score");
    const rows = await page.locator(".run-list tbody tr").allInnerTexts();
    const scored = rows.map((row) => /(0\.\d+)\s+(r2|mape)/.exec(row)).filter((match) => match !== null);
    const scoresOf = (metric: string) => scored.filter((match) => match[2] === metric).map(([, at]) => +at);
    expect(scored.map((match) => match[2]).join(" ")).toMatch(/^(mape ){12}(r2 ?){12}$/);
    expect(scoresOf("r2")).toEqual(scoresOf("r2").toSorted((a, b) => b - a));
    expect(scoresOf("mape")).toEqual(scoresOf("mape").toSorted((a, b) => a - b));
  });

  test("a run opens at its top, and Back finds the list as it was left", async () => {
    const { page, problems } = await open(url, { viewport: { width: 1000, height: 400 } });
    const rows = page.locator(".run-list tbody tr");
    const scrolled = () => page.evaluate(() => scrollY);
    await page.getByLabel("Filter runs").fill("r2");
    await press(page, "Score");
    await rows.last().getByRole("checkbox").check();
    const listed = await rows.allInnerTexts();
    // The second visit is drawn at once from the cache, when the page is never short enough to lose its place.
    for (let visit = 0; visit < 2; visit++) {
      // The bar for ticked runs would cover the last row, and the click would then scroll to uncover it.
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      const left = await scrolled();
      expect(left).toBeGreaterThan(300);
      await rows.last().getByRole("link").first().click();
      await page.getByRole("columnheader", { name: "Weight" }).waitFor();
      expect(await scrolled()).toBe(0);

      await page.goBack();
      expect(await rows.last().getByRole("checkbox").isChecked()).toBe(true);
      expect(await page.getByLabel("Filter runs").inputValue()).toBe("r2");
      expect(await rows.allInnerTexts()).toEqual(listed);
      expect(await scrolled()).toBe(left);
    }
    expect(problems).toEqual([]);
  });
});
