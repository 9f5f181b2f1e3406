import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import type { Download, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { readJson, succeed } from "../support/cli.ts";
import { chartsDrawn, follow, press, reaches, type Visit, withChromium } from "./browser.ts";
import { COLUMN, ENDLESS, experiment, folder, LABELS, MEMBER, serving, stop } from "./dashboard-farm.ts";

const TOKEN = "a-token-for-these-tests";
const env = { FOLDFARM_TOKEN: TOKEN };
const PATIENCE_MS = 60_000;
const MEMBERS = [
  { name: MEMBER, learner: "gbdt", params: { rounds: 20 }, seeds: 2 },
  {
    name: "<s class=planted>",
    learner: "gbdt",
    params: { rounds: 10 },
    sweep: { trials: 8, method: "random", prune: false, space: { learningRate: { from: 0.01, to: 0.5 } } },
  },
];

/** Somebody who knows the port, and not the printed token, can neither read nor command. */
async function expectPrivate(printed: string): Promise<void> {
  expect(printed).toMatch(/\/#token=[0-9a-f]{48}$/);
  for (const [method, path] of [
    ["GET", "/dashboard/runs"],
    ["GET", "/queues"],
    ["POST", "/dashboard/runs/any/cancel"],
    ["POST", "/login"],
  ])
    expect((await fetch(new URL(path, printed), { method })).status, path).toBe(401);
}

/** The view's text, once it is drawn and known to hold no planted markup or broken figure. */
async function soundText(page: Page, landmark: string): Promise<string> {
  await page.locator(landmark).first().waitFor();
  await chartsDrawn(page);
  expect(await page.locator(".planted").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  const text = await page.locator("main").innerText();
  expect(text).not.toMatch(/NaN|undefined|\bnull\b/);
  return text;
}

async function download(page: Page, link: string): Promise<Download> {
  return (await Promise.all([page.waitForEvent("download"), follow(page, link)]))[0];
}

withChromium("the dashboard", (open) => {
  async function visit(...args: Parameters<typeof open>): Promise<Visit> {
    const opened = await open(...args);
    opened.page.setDefaultTimeout(PATIENCE_MS);
    return opened;
  }

  let farm: Awaited<ReturnType<typeof serving>>;
  let page: Page;
  let problems: string[];
  let requests: string[];
  const runs: string[] = [];
  async function submit(file: string): Promise<void> {
    const id = (await succeed(folder, `run ${file} --detach --server ${farm.url}`, env)).stdout.trim();
    runs.push(id);
    await page.locator("tr", { hasText: id }).getByRole("link").first().click();
  }

  beforeAll(async () => {
    farm = await serving("serve --port 0 --workers 1 --drain 0s", env);
    ({ page, problems, requests } = await visit(farm.url));
  });

  test("shows nothing without the token, and keeps it from scripts", async () => {
    const statusOf = async (path: string, cookie = "") =>
      (await fetch(farm.url + path, { headers: { cookie } })).status;
    await page.getByLabel("Token").fill("not-the-right-token");
    await press(page, "Sign in");
    await page.getByText("did not accept").waitFor();
    expect(problems.splice(0)).toEqual([expect.stringContaining("401")]);

    await page.getByLabel("Token").fill(TOKEN);
    await press(page, "Sign in");
    await page.getByText("There are no runs yet").waitFor();
    const [{ name, value, ...cookie }] = await page.context().cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Strict" });
    expect(value).not.toContain(TOKEN);
    for (const path of ["/dashboard/runs", "/dashboard/workers", "/queues", "/queues/api/queues"]) {
      expect(await statusOf(path), path).toBe(401);
      expect(await statusOf(path, `${name}=9${value}`), path).toBe(401);
      expect(await statusOf(path, `${name}=${value}`), path).toBe(200);
    }
  });

  test("pauses, resumes, cancels and retries a run, and shows its workers and queues", async () => {
    await submit(experiment("endless", [ENDLESS]));
    await page.locator("button.cell.running").waitFor();
    await follow(page, "Workers");
    await page.getByRole("row", { name: /builtin.*1 of 1 slot/ }).waitFor();
    await follow(page, "Queues");
    await page
      .getByText(/^builtin-/)
      .first()
      .waitFor();
    await page.goto(`${farm.url}/#/runs/${runs[0]}`);

    await press(page, "Pause");
    await reaches(page, "paused");
    await press(page, "Resume");
    await reaches(page, "running");
    const cancel = async () => {
      await press(page, "Cancel");
      await press(page, "Cancel the run");
      await reaches(page, "cancelled");
      await page.locator("button.cell.stopped").nth(1).waitFor();
    };
    await cancel();
    await press(page, "Retry");
    await page.locator("button.cell.running").waitFor();
    await cancel();
    expect((await succeed(folder, `status ${runs[0]}`)).stdout).toContain("cancelled");
    expect(problems).toEqual([]);
  });

  test("follows a run from submission to download, with users' markup as text", async () => {
    await follow(page, "Runs");
    // The endless member holds the run open until its cell times out.
    await submit(experiment("marked", [...MEMBERS, ENDLESS], { limits: { timeoutSeconds: 5 } }));
    await reaches(page, "running");
    await reaches(page, "finished");
    await page.locator("button.cell.trained").nth(19).waitFor();
    await page.getByRole("columnheader", { name: "Weight" }).waitFor();
    expect(await soundText(page, ".chart")).toContain(MEMBER);
    expect(await page.getByLabel("Findings").innerText()).toMatch(/^Act\s+"endless" failed/);

    await page.locator("button.cell").first().focus();
    for (const key of ["End", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await page.locator("dialog .chart svg").waitFor();
    expect(await page.locator("dialog").innerText()).toMatch(
      /&fold=1#\/\?\s+fold 1, seed 0.*Peak memory\s+\d+ MB/s,
    );
    await page.keyboard.press("Escape");
    await page.locator("button.cell.failed").first().click();
    await page.locator("dialog").getByText("Failed (timeout)").waitFor();
    await press(page, "Close");
    await page.locator("button.cell.failed").last().click();
    await page.locator("dialog").getByText("Failed (timeout)").waitFor();
    expect(await page.locator("dialog").innerText()).toContain("its member failed on fold 0, seed 0");
    await press(page, "Close");

    await follow(page, "Blend");
    const blend = await soundText(page, "#features");
    for (const text of [COLUMN, ...LABELS]) expect(blend).toContain(text);
    await follow(page, "Sweeps");
    expect(await soundText(page, "text=Too few trials")).toMatch(/8 trials.*learningRate/s);

    await succeed(folder, `fetch ${runs[1]} --out fetched`);
    const submission = readFileSync(join(folder, "fetched/submission.csv"));
    await follow(page, "Files");
    expect(await buffer(await (await download(page, "submission.csv")).createReadStream())).toEqual(
      submission,
    );
    const zip = unzipSync(await buffer(await (await download(page, "Download")).createReadStream()));
    const unzipped = (path: string) => Buffer.from(zip[`${runs[1]}/${path}`]);
    expect(unzipped("artifact/oof.parquet")).toEqual(
      readFileSync(join(folder, "fetched/artifact/oof.parquet")),
    );
    const { files, ...summary } = readJson(folder, "fetched/summary.json");
    expect(JSON.parse(unzipped("summary.json").toString())).toEqual({
      ...summary,
      // A run's folder has paths relative to itself, and a download cannot know where it will be put.
      inputs: summary.inputs.map(({ hash }) => expect.objectContaining({ hash })),
      files: expect.arrayContaining(files),
    });
    await (await download(page, "report.html")).saveAs(join(folder, "report.html"));
    const report = await visit(pathToFileURL(join(folder, "report.html")).href, { offline: true });
    expect(await soundText(report.page, ".score")).toContain(runs[1]);

    await follow(page, "Runs");
    for (const id of runs) await page.getByLabel(new RegExp(`^Tick .*${id}`)).check();
    await press(page, "Compare");
    await page.getByRole("row", { name: /limits.timeoutSeconds\s+86400\s+5/ }).waitFor();
    expect(await soundText(page, "table")).toContain(`members.${MEMBER}`);
    expect([...problems, ...report.problems]).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(farm.url))).toEqual([]);
    await page.close();
    await stop(farm);
  });

  test("shows a store on a phone, and catches up with another process's run after losing its server", async () => {
    const viewer = await serving("dashboard");
    const { page, problems } = await visit(viewer.url, {
      viewport: { width: 360, height: 700 },
      colorScheme: "dark",
    });
    for (const [view, landmark] of [
      [`runs/${runs[1]}`, ".chart"],
      [`runs/${runs[1]}/sweeps`, "text=Too few trials"],
      ["workers", "text=Throughput"],
      ["", ".run-list table"],
    ]) {
      await page.goto(new URL(`#/${view}`, viewer.url).href);
      await soundText(page, landmark);
    }
    expect(problems).toEqual([]);

    await stop(viewer);
    await page.getByText("The connection is lost").waitFor();
    const local = await serving(`run ${experiment("local", [MEMBERS[0], ENDLESS])} --workers 1`);
    const restarted = await serving(`dashboard --port ${new URL(viewer.url).port}`);
    await page.getByLabel("Token").waitFor();
    await page.goto(restarted.url);
    await page.locator("tr", { hasText: "4 / 6" }).getByRole("link").first().click();
    await page.locator("button.cell.reused").nth(3).waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);

    const own = await visit(local.url);
    await own.page.getByText("3 runs, 1 under way").waitFor();
    await expectPrivate(restarted.url);
    await expectPrivate(local.url);
    const token = new URL(local.url).hash.slice("#token=".length);
    expect([own.page.url(), ...own.requests].filter((url) => url.includes(token))).toEqual([]);
    expect(own.problems).toEqual([]);
    await press(page, "Cancel");
    await press(page, "Cancel the run");
    await own.page.getByText("3 runs, 0 under way").waitFor();
    const { stderr } = await local.ended;
    expect(stderr).toContain("was cancelled");
    expect(stderr.split(token)).toHaveLength(2);
    await own.page.getByText('The "foldfarm run" that served this page has ended').waitFor();
  });
});

test("a local run serves no dashboard when told not to, or when it has nothing to do", async () => {
  const run = `run ${experiment("quiet", [{ learner: "linear" }])} --workers 1 --store quiet`;
  expect((await succeed(folder, `${run} --no-dashboard`)).stderr).not.toContain("Dashboard");
  expect((await succeed(folder, run)).stderr).not.toContain("Dashboard");
});
