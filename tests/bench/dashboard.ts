import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";
import which from "which";
import { CLI } from "./bench-tasks.ts";
import { copyLarger, SHAPE, writeExperiments } from "./dashboard-runs.ts";
import { inScratchFolder, MACHINE, printTable, quantile } from "./harness.ts";

const CELLS = SHAPE.members * SHAPE.folds * SHAPE.seeds;
const SCROLL_MS = 4000;

function start(cwd: string, args: string) {
  const child = spawn(process.execPath, [CLI, ...args.split(" ")], {
    cwd,
    stdio: ["ignore", "pipe", "ignore"],
  });
  return { child, ended: once(child, "exit") };
}

async function withServer<Value>(
  folder: string,
  args: string,
  use: (url: string) => Promise<Value>,
): Promise<Value> {
  const { child, ended } = start(folder, `${args} --port 0`);
  try {
    const printed = await Promise.race([once(child.stdout, "data"), ended]);
    const url = /http:\S+/.exec(String(printed[0]))?.[0];
    if (url === undefined) throw new Error(`"foldfarm ${args}" did not start. Run "pnpm build" first.`);
    return await use(url);
  } finally {
    child.kill();
    await ended;
  }
}

/** Milliseconds from the start of the navigation to the frame after the selector first matches. */
async function paintedAt(page: Page, selector: string): Promise<string> {
  const time = await page.evaluate<number>(`(async () => {
    while (!document.querySelector('${selector}')) await new Promise(requestAnimationFrame);
    await new Promise(setTimeout);
    return performance.now();
  })()`);
  return time.toFixed(0);
}

/** The gaps between frames while the grid is scrolled to its end and back. */
function scrollFrames(page: Page): Promise<number[]> {
  return page.evaluate(`(async () => {
    const [grid, gaps] = [document.querySelector(".grid"), []];
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last - start < ${SCROLL_MS}; ) {
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
      grid.scrollTop = ${SHAPE.members} * 26 * (1 - Math.abs(1 - (2 * (now - start)) / ${SCROLL_MS}));
    }
    return gaps;
  })()`);
}

async function measure(
  browser: Browser,
  name: string,
  printed: string,
  id: string,
): Promise<Record<string, string>> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const [url, token] = printed.split("/#token=");
  if (token) await page.request.post(`${url}/login`, { headers: { authorization: `Bearer ${token}` } });
  await page.goto(`${url}/#/runs/${id}`, { waitUntil: "commit" });
  const [drawn, filled] = await Promise.all([
    paintedAt(page, "button.cell"),
    paintedAt(page, '.grid[aria-busy="false"]'),
  ]);
  const gaps = await scrollFrames(page);
  await page.close();
  return {
    Run: name,
    "Grid drawn, ms": drawn,
    "Every cell read, ms": filled,
    "Frame while scrolling, ms: median": quantile(gaps, 0.5).toFixed(0),
    "95th percentile": quantile(gaps, 0.95).toFixed(0),
  };
}

async function cellsOf(url: string, id: string): Promise<{ total: number; trained: number }> {
  return (
    (await (await fetch(`${url}/api/runs/${id}`)).json()) as { cells: { total: number; trained: number } }
  ).cells;
}

async function measureAll(browser: Browser, folder: string): Promise<Record<string, string>[]> {
  await writeExperiments(folder);
  const answer = (args: string) => text(start(folder, args).child.stdout);
  const [small, live] = await withServer(folder, "serve --workers 1 --drain 0s", async (url) => {
    const { run } = JSON.parse(await answer(`run small.yaml --json --server ${url}`)) as { run: string };
    const id = (await answer(`run large.yaml --detach --server ${url}`)).trim();
    for (let cells; !cells || cells.total < CELLS || cells.trained < 50; await sleep(200))
      cells = await cellsOf(url, id);
    const row = await measure(browser, "Training, on its scheduler", url, id);
    await answer(`cancel ${id} --server ${url}`);
    return [run, row] as const;
  });
  const id = await copyLarger(join(folder, ".foldfarm"), small);
  return withServer(folder, "dashboard", async (url) => [
    live,
    await measure(browser, "Finished, a new server's first look", url, id),
    await measure(browser, "Finished, any later look", url, id),
  ]);
}

export async function run(): Promise<void> {
  console.log(
    `Opening a synthetic run of ${CELLS} cells in Chromium, with an empty cache. The training run is real; ` +
      `the finished one's shards are copies of one real cell's. ${MACHINE}\n`,
  );
  const browser = await chromium.launch({ executablePath: which.sync("chromium") });
  try {
    printTable(await inScratchFolder((folder) => measureAll(browser, folder)));
  } finally {
    await browser.close();
  }
}
