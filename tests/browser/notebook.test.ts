import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { succeed } from "../support/cli.ts";
import { FEATURES, parseCsv, pick, toyRows, writeCsv } from "../support/tables.ts";
import { chartsDrawn, follow, press, reaches, withChromium } from "./browser.ts";
import { folder, serving, stop } from "./dashboard-farm.ts";

const NAME = "<b class=planted>first";
const rows = toyRows(200).map((row) => ({ ...row, paid: row.amount }));
for (const part of ["v1", "v2"]) mkdirSync(join(folder, part));
const columns = ["id", ...FEATURES, "amount"];
const table = (name: string, ...args: Parameters<typeof pick>) =>
  join(folder, writeCsv(folder, name, pick(...args)));
const files = {
  leaky: table("leaky.csv", rows, ...columns, "paid"),
  first: table("v1/rows.csv", rows, ...columns),
  // The same name and the same rows, without the column that tells most.
  second: table("v2/rows.csv", rows, ...columns.filter((name) => name !== "a")),
  later: table("later.csv", toyRows(30, 1, 1000), ...columns),
  lacking: table("lacking.csv", toyRows(5), "id", "b"),
};

const printed = async (command: string) => JSON.parse((await succeed(folder, `${command} --json`)).stdout);

withChromium("a week in the dashboard", (open) => {
  let server: Awaited<ReturnType<typeof serving>>;
  let page: Page;
  let problems: string[];
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const row = (name: string) =>
    page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
  const openRun = () => /runs\/(\w+)/.exec(page.url())![1];
  const ids: string[] = [];

  beforeAll(async () => {
    server = await serving("dashboard --workers 1");
    ({ page, problems } = await open(server.url));
    page.setDefaultTimeout(60_000);
  });

  test("a table is uploaded, its findings are read, and a run starts, with no store beforehand", async () => {
    await follow(page, "Upload a table");
    await field("Training table").setInputFiles(files.leaky);
    await field("Target").selectOption("amount");
    await page.getByText('Likely leak: "paid"').waitFor();
    expect(await field("Id column").inputValue()).toBe("id");
    expect(await field("Metric").locator("option").allInnerTexts()).not.toContain("roc_auc");

    await field("Training table").setInputFiles(files.first);
    await page.getByText("200 rows, 6 columns").waitFor();
    await field("Metric").selectOption("mae");
    await field("Name").fill(NAME);
    await page.getByText("every other setting").click();
    const yaml = field("The experiment, as YAML");
    await yaml.fill(
      `${await yaml.inputValue()}members: [{ learner: linear }]\nfolds: { count: 3, shuffle: true }`,
    );
    await field("Budget").fill("soon");
    await press(page, "Start the run");
    await page.getByRole("alert").getByText('"budget" is not a length of time').waitFor();
    expect(problems.splice(0)).toEqual([expect.stringContaining("400")]);
    await field("Budget").fill("10m");
    await press(page, "Start the run");
    await reaches(page, "finished");
    ids.push(openRun());
    expect(await printed("runs")).toMatchObject([
      { id: ids[0], name: NAME, metric: "mae", state: "finished" },
    ]);
  });

  test("rows that are dropped in get the predictions that the command gives", async () => {
    await follow(page, "Predict");
    await field("Rows to predict").setInputFiles(files.lacking);
    await page
      .getByRole("alert")
      .getByText(/"a".*"noise"/)
      .waitFor();
    expect(problems.splice(0)).toEqual([expect.stringContaining("400")]);
    await field("Rows to predict").setInputFiles(files.later);
    await page.getByText("The first 10 of 30 rows").waitFor();
    await field("Intervals").selectOption("90%");
    await page.getByRole("columnheader", { name: "upper_amount" }).waitFor();
    await field("Reasons").selectOption("3");
    await page.getByRole("columnheader", { name: "reason_3" }).waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      follow(page, "Download predictions"),
    ]);
    const downloaded = await text(await download.createReadStream());
    await succeed(folder, `predict ${ids[0]} later.csv --interval 0.9 --reasons 3 --out expected.csv`);
    expect(parseCsv(downloaded)).toHaveLength(30);
    expect(downloaded).toBe(readFileSync(join(folder, "expected.csv"), "utf8"));
  });

  test("the same rows are evaluated and explained", async () => {
    await press(page, "Evaluation");
    const { verdict } = await printed(`evaluate ${ids[0]} later.csv`);
    await page.getByText(verdict).waitFor();
    await press(page, "Explanation");
    // The synthetic target depends most on "a".
    expect(await page.locator("#explanation tbody th").first().innerText()).toBe("a");
    await chartsDrawn(page);
  });

  test("a run is run again on an edited file, and the list says what changed and which is best", async () => {
    await follow(page, "Run again");
    await field("Training table").setInputFiles(files.second);
    await page.getByText("200 rows, 5 columns").waitFor();
    await field("Name").fill("second");
    await press(page, "Start the run");
    await reaches(page, "finished");
    ids.push(openRun());

    await follow(page, "Runs");
    await row("second").getByText("data.train: other content").waitFor();
    await row(NAME).getByText("best", { exact: true }).waitFor();
    await row("second").getByRole("button", { name: /^Edit/ }).click();
    await field("Note").fill("Without a");
    await field("Tags").fill("ablation, kept");
    await field("Outside score").fill("1.25");
    await press(page, "Save");
    await page.getByRole("img", { name: /outside score against/ }).waitFor();
    await chartsDrawn(page);
    expect(await page.locator(".run-list").count()).toBe(1);
    expect(await printed("status second")).toMatchObject({
      note: "Without a",
      tags: ["ablation", "kept"],
      outsideScore: 1.25,
    });
    expect(await page.locator(".planted").count()).toBe(0);
  });

  test("ticked runs get the command's verdict, and are blended under their names", async () => {
    for (const name of [NAME, "second"]) await row(name).getByRole("checkbox").check();
    await press(page, "Compare");
    const { outcome, verdict } = await printed(`compare ${ids.join(" ")}`);
    expect(outcome).toBe("a");
    await page.getByText(verdict.slice(verdict.indexOf(", by"))).waitFor();
    await page.getByRole("row", { name: /data.train rows.csv \(content/ }).waitFor();

    await page.goBack();
    await press(page, "Blend");
    await reaches(page, "finished");
    for (const name of [NAME, "second"])
      await page.getByRole("group", { name: "Leaderboard" }).getByText(`${name}/linear`).waitFor();
    await follow(page, "Runs");
    await page.getByText(`Blends second, ${NAME}`).waitFor();
    expect(await page.locator(".planted").count()).toBe(0);
  });

  test("runs with different metrics say so, until one is chosen for both", async () => {
    await page.goto(new URL(`#/new/${ids[0]}`, server.url).href);
    await field("Metric").selectOption("rmse");
    await press(page, "Start the run");
    await reaches(page, "finished");
    await page.goto(new URL(`#/compare/${ids[0]}/${openRun()}`, server.url).href);
    await page.getByText("The runs have different metrics").waitFor();
    expect(await page.locator(".chart").count()).toBe(0);
    await page.getByLabel("Score both by").selectOption("rmse");
    await page.getByText("Folds won").waitFor();
    expect(problems).toEqual([]);
  });

  test("a path in a request is only the name of an upload", async () => {
    const experiment = { data: { train: files.first, target: "amount" } };
    for (const route of ["runs", "profile"]) {
      const address = new URL(`/dashboard/${route}`, server.url).href;
      const refusal = await page.request.post(address, { data: { experiment, uploads: [] } });
      expect([refusal.status(), await refusal.text()]).toEqual([
        400,
        expect.stringContaining("was not uploaded"),
      ]);
    }
  });

  test("stopping the dashboard cancels the run that it was working on", async () => {
    await page.goto(new URL(`#/new/${ids[0]}`, server.url).href);
    await page.getByText("every other setting").click();
    const yaml = field("The experiment, as YAML");
    await yaml.fill(
      (await yaml.inputValue())
        .replace("learner: linear", "learner: realmlp")
        .replace("params: {}", "params: { epochs: 10000, width: 1024 }"),
    );
    await press(page, "Start the run");
    await reaches(page, "running");
    const id = openRun();
    await page.close();
    expect((await stop(server)).status).toBe(0);
    expect(await printed(`status ${id}`)).toMatchObject({ state: "cancelled" });
  });
});
