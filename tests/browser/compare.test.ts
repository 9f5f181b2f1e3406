import { cpSync } from "node:fs";
import { join } from "node:path";
import { parseExperiment } from "@foldfarm/core";
import { hashBytes } from "@foldfarm/formats";
import { pluginEngine } from "@foldfarm/learners";
import { Journal } from "@foldfarm/store";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { readJson, ROOT } from "../support/cli.ts";
import { withChromium } from "./browser.ts";
import { folder, serving } from "./dashboard-farm.ts";
import { StagedStore } from "./staged-store.ts";

const OTHER_PROBLEM = join(ROOT, "tests/formats/fixtures/0.1.0/classification");

withChromium("comparing two runs", (open) => {
  let staged: StagedStore;
  let page: Page;
  const compare = (first: string, second: string) =>
    page.goto(new URL(`#/compare/${first}/${second}`, page.url()).href);

  beforeAll(async () => {
    staged = await StagedStore.at(join(folder, "store"));
    cpSync(join(OTHER_PROBLEM, "store"), join(folder, "store"), { recursive: true, force: false });
    ({ page } = await open((await serving("dashboard --store store --workers 1")).url));
    page.setDefaultTimeout(60_000);
  });

  test("lists an edited file although another has its name, and an edited plug-in", async () => {
    const submit = async (edition: string) => {
      const journal = await Journal.create(staged.store, {
        experiment: parseExperiment({
          data: { train: "v1/train.csv", target: "y", reference: { file: "orig/train.csv" } },
          members: [{ learner: "mine" }],
        }),
        uploads: [
          { path: "v1/train.csv", blob: hashBytes(edition) },
          { path: "orig/train.csv", blob: hashBytes("the original") },
        ],
        engines: { [pluginEngine("mine")]: hashBytes(edition) },
      });
      return journal.record.id;
    };
    await compare(await submit("first"), await submit("second"));
    await page.getByText("There is no verdict").waitFor();
    const settings = page.getByRole("group", { name: "What differs" }).locator("tbody th");
    await settings.first().waitFor();
    expect(await settings.allInnerTexts()).toEqual(["data.train", "plug-in mine"]);
  });

  test("says that runs are on different tables, and draws no shared axis", async () => {
    await compare(staged.original.id, readJson(OTHER_PROBLEM, "run/summary.json").run);
    await page.getByText("The runs are on different tables or targets").waitFor();
    expect(await page.locator(".chart").count()).toBe(0);
  });

  test("says that a member failed, and still gives the verdict", async () => {
    const { record } = await staged.finished(() => ({
      failedMembers: [{ name: "broken", error: "Out of memory." }],
    }));
    await compare(staged.original.id, record.id);
    await page.getByText("Folds won").waitFor();
    expect(await page.locator(".findings").innerText()).toContain('"broken"');
    await page.getByRole("row", { name: /^broken – failed/ }).waitFor();
  });
});
