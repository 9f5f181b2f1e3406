import { appendFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { keys, type RunResult } from "@foldfarm/formats";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { BareFarm } from "../cluster/support/bare-farm.ts";
import { withPrograms } from "../cluster/support/programs.ts";
import { kill, runIdOf, TOKEN } from "../cluster/support/service.ts";
import { until } from "../cluster/support/wait.ts";
import { probe } from "../cluster/support/workspace.ts";
import { ROOT } from "../support/cli.ts";
import { chartsDrawn, follow, type Open, press, reaches, signIn, tile, withChromium } from "./browser.ts";

function troubles(open: Open): void {
  const bare = new BareFarm();
  const { workspace } = bare;

  async function show(view: string): Promise<Page> {
    const { page } = await open(`${bare.farm.api.url}/#/${view}`);
    await signIn(page, TOKEN);
    return page;
  }

  test("a failure is explained where it shows, and a retry never costs the run its result", async () => {
    const plugins = workspace.path("plugins");
    cpSync(workspace.env.FOLDFARM_PLUGINS, plugins, { recursive: true });
    await bare.addWorker("", { FOLDFARM_PLUGINS: plugins });
    const stacked = { name: "stacked", learner: "linear", stack: ["base"] };
    const { run: id } = await bare.finish([probe("base", "throw"), stacked, { learner: "linear" }]);
    const page = await show(`runs/${id}`);
    const row = page.getByLabel("Leaderboard").getByRole("row", { name: /^stacked/ });
    expect(await row.innerText()).toMatch(/failed\s+It builds on "base", which failed\. .*told to fail/);
    const score = await tile(page, "Cross-fitted");

    workspace.hold();
    await press(page, "Retry");
    await reaches(page, "running");
    expect(await tile(page, "Cross-fitted")).toBe(score);
    await follow(page, "Files");
    await page.getByRole("link", { name: "submission.csv" }).waitFor();
    await press(page, "Cancel");
    await press(page, "Cancel the run");
    await reaches(page, "finished");
    await follow(page, "Cells");
    expect(await tile(page, "Cross-fitted")).toBe(score);
    await page.locator("button.cell.failed").first().waitFor();
    const fetched = await bare.farm.cli(`fetch ${id} --out fetched`).ended;
    expect(fetched).toMatchObject({ status: 0, stderr: expect.stringContaining("earlier result stands") });

    appendFileSync(join(plugins, "probe.ts"), "export const edited = true;\n");
    await press(page, "Retry");
    await page.getByRole("alert").getByText("Submit the experiment again").waitFor();
    // A command that writes straight to the store cannot ask the workers, so the run itself gives the advice.
    await bare.farm.cli(`retry ${id}`).ended;
    await page.getByRole("status").getByText("Submit the experiment again").waitFor();
  });

  test("a damaged download says so, and a retry mends it", async () => {
    await bare.addWorker();
    const { run: id } = await bare.finish([{ learner: "linear" }]);
    const { files } = await bare.farm.api.json<RunResult>(`/api/runs/${id}/result`);
    const stored = workspace.path("store", keys.blob(files["submission.csv"]));
    const page = await show(`runs/${id}/files`);
    const complaints = page.getByRole("alert").getByText("submission.csv is missing or damaged");
    rmSync(stored);
    await follow(page, "Download");
    await complaints.waitFor();
    writeFileSync(stored, "damaged");
    await follow(page, "submission.csv");
    await complaints.nth(1).waitFor();

    await page.getByRole("button", { name: "Retry the run" }).last().click();
    await complaints.nth(1).waitFor({ state: "detached" });
    await bare.farm.api.ended(id);
    const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "submission.csv")]);
    expect(await download.failure()).toBeNull();
  });

  test("a killed run is closed when its command is run again", async () => {
    const file = workspace.experiment({ members: [probe("killed")] });
    const command = `run ${file} --workers 1 --no-dashboard --out killed`;
    workspace.hold();
    const killed = bare.farm.cli(command);
    const id = await runIdOf(killed);
    await kill(killed);
    const page = await show(`runs/${id}`);
    await page.getByText("Run that again").waitFor();
    const again = bare.farm.cli(command);
    await page.getByText(`Run ${await runIdOf(again)} was started in its place`).waitFor();
    await reaches(page, "failed");
    expect(await bare.farm.api.status(await runIdOf(again))).toMatchObject({ state: "running" });
    await kill(again);
  });

  test("Workers counts a shared cell once, only training slots, and a worker whose clock is wrong", async () => {
    // Without the earlier tests' runs, the timeline holds only this test's cells.
    rmSync(workspace.path("store", keys.runs), { recursive: true });
    const NODE_OPTIONS = `--import ${join(ROOT, "tests/cluster/support/slow-clock.mjs")}`;
    const late = await bare.addWorker("", { NODE_OPTIONS });
    workspace.hold();
    const run = await bare.run([probe("twin"), { ...probe("twin"), name: "its twin" }]);
    await workspace.started(0);
    const page = await show("workers");
    await expect.poll(() => tile(page, "Load"), { timeout: 60_000 }).toBe("100%");

    const punctual = await bare.addWorker();
    await workspace.started(1);
    workspace.release();
    expect((await run.finished()).cells).toMatchObject({ trained: 2, reused: 2 });
    await page.getByRole("img", { name: "2 cells on 2 workers" }).waitFor();
    await chartsDrawn(page);
    for (const { name } of [late, punctual])
      expect(await page.getByRole("row", { name }).getByRole("cell").nth(3).innerText()).toBe("1");
  });

  test("the ETA allows for other runs, and there is none in a pause or while the queue is down", async () => {
    await bare.addWorker();
    workspace.hold();
    const { api } = bare.farm;
    const runs = await Promise.all(["a", "b", "c"].map((label) => bare.run([probe(label, "dawdle", 10)])));
    const [own, ...rivals] = runs.map(({ id }) => id);
    // Cells are let through one at a time, until each run has shown its pace.
    for (let turn = 1; new Set(workspace.starts.slice(0, -1).map(({ label }) => label)).size < 3; turn++) {
      workspace.hold(turn);
      await workspace.started(turn);
    }
    const eta = () => until("there is an ETA", async () => (await api.status(own)).etaSeconds);
    const shared = await eta();
    for (const id of rivals) await api.command(id, "pause");
    const alone = await eta();
    // Each cell takes at least a second, and the rivals have at least 17 each to go.
    expect(shared - alone).toBeGreaterThan(2 * 17);

    const page = await show(`runs/${own}`);
    const shownEta = expect.poll(() => tile(page, "ETA"), { timeout: 60_000 });
    await shownEta.toMatch(/^\d/);
    await press(page, "Pause");
    await reaches(page, "paused");
    expect(await tile(page, "ETA")).toBe("–");
    const paused = await api.status(own);
    await follow(page, "Workers");
    await page.getByRole("row", { name: /builtin/ }).waitFor();
    expect((await api.status(own)).seconds).toBe(paused.seconds);
    await api.command(own, "resume");

    await bare.queue.kill();
    await follow(page, "Queues");
    await page.getByText("The queues cannot be shown").waitFor();
    await page.getByRole("alert").getByText("The queue does not answer").waitFor();
    await follow(page, "Workers");
    await page.getByText("Workers cannot be seen while the queue is down").waitFor();
    expect(await page.locator(".signal").innerText()).toBe("Queue down");
    await page.goto(`${api.url}/#/runs/${own}`);
    expect(await tile(page, "ETA")).toBe("–");
  });
}

withPrograms("a farm in trouble", ["valkey-server"], () => withChromium("its dashboard", troubles));
