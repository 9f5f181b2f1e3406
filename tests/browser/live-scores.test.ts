import type { RunStatus } from "@foldfarm/formats";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { readJson, succeed } from "../support/cli.ts";
import { follow, press, withChromium } from "./browser.ts";
import { ENDLESS, experiment, folder, serving, stop } from "./dashboard-farm.ts";

const SWEPT = {
  learner: "knn",
  sweep: { method: "grid", space: { neighbours: { choose: [20, 1, 10] } } },
};
const settings = { data: { train: "train.csv", target: "amount" }, metric: "mae" };

withChromium("a run under way", (open) => {
  test("shows its members, blend and trials in its own metric, to another process too", async () => {
    const { stdout } = await succeed(
      folder,
      `run ${experiment("whole", [SWEPT], settings)} --workers 1 --out whole`,
    );
    const final = readJson(folder, "whole/summary.json");
    const [best] = final.members.toSorted((a, b) => a.score - b.score);
    const { trials } = final.sweeps[0];
    const { params } = trials.find(({ name }) => name === best.name);
    const pruned = trials.filter(({ state }) => state === "pruned").length;
    expect(stdout).toContain(
      `3 trials, ${pruned} pruned. The best is ${best.name}, with mae ${best.score.toFixed(5)}:`,
    );
    expect(stdout).toContain(`params: { neighbours: ${params.neighbours} }`);

    // The sweep's cells are in the store by now, and the endless member holds the run open.
    const running = await serving(`run ${experiment("held", [SWEPT, ENDLESS], settings)} --workers 1`);
    const viewer = await serving("dashboard");
    const { page, problems } = await open(viewer.url, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByText("mae so far").waitFor();
    const listed = async () => (await page.request.get(new URL("/dashboard/runs", viewer.url).href)).json();
    const [{ id }]: RunStatus[] = await listed();
    await vi.waitFor(
      async () => expect((await listed())[0].soFar.members).toBe(final.members.length),
      60_000,
    );
    expect((await listed())[0].soFar).toMatchObject({ bestMember: best.name, bestScore: best.score });

    await page.goto(new URL(`#/runs/${id}`, viewer.url).href);
    await page.getByRole("columnheader", { name: "Running weight" }).waitFor();
    const leader = page.getByRole("group", { name: "Leaderboard" }).locator("tbody tr").first();
    expect((await leader.innerText()).split(/\s+/).slice(0, 2)).toEqual([best.name, best.score.toFixed(4)]);

    await follow(page, "Sweeps");
    await page.getByRole("columnheader", { name: "mean absolute error" }).waitFor();
    await press(page, "Copy as YAML");
    await page.getByText("Copied").waitFor();
    expect(parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual({
      members: [{ learner: "knn", params }],
    });
    expect(problems).toEqual([]);
    await page.close();
    await Promise.all([running, viewer].map(stop));
  });
});
