import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Journal } from "@foldfarm/store";
import { afterAll, beforeAll, expect, test } from "vitest";
import { linkTo, withChromium } from "./browser.ts";
import { folder, serving } from "./dashboard-farm.ts";
import { StagedStore } from "./staged-store.ts";

withChromium("another site's page in the same browser", (open) => {
  const site = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end("<p>Another site"),
  );
  let run: Journal;
  beforeAll(async () => {
    await once(site.listen(0, "127.0.0.1"), "listening");
    run = await (await StagedStore.at(join(folder, "store"))).finished();
  });
  afterAll(() => site.close().closeAllConnections());

  // `serve` has no token here. `dashboard` has one, but browsers send its cookie from any port of the same host.
  test.each(["serve --workers 0", "dashboard"])("can neither read nor command %s", async (command) => {
    const { url } = await serving(`${command} --port 0 --store store`);
    const { page } = await open(url);
    await linkTo(page, run.record.id).waitFor();
    const { origin, port } = new URL(url);
    const retry = `${origin}/dashboard/runs/${run.record.id}/retry`;

    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
    for (const [method, address] of [
      ["GET", `${origin}/dashboard/runs`],
      ["POST", retry],
      ["POST", `${origin}/api/uploads`],
      ["POST", `${origin}/api/runs`],
    ]) {
      const answer = page.waitForResponse(address);
      // A request of this mode needs no consent from the server.
      await page.evaluate(
        ([method, address]) =>
          void fetch(address, { method, mode: "no-cors", credentials: "include" }).catch(String),
        [method, address],
      );
      expect((await answer).status(), address).toBe(403);
    }
    await page.setContent(
      `<iframe src="${origin}"></iframe><form method="post" action="${retry}"><button>Go</button></form>`,
    );
    expect(await page.frames()[1].locator("#root").count()).toBe(0);
    const [answer] = await Promise.all([page.waitForResponse(retry), page.getByRole("button").click()]);
    expect(answer.status()).toBe(403);

    // Browsers take any name under "localhost" to loopback, so it stands for a site's name that points here.
    expect((await page.goto(`http://other.localhost:${port}/dashboard/runs`))!.status()).toBe(403);
    expect((await run.refresh()).record).toMatchObject({ state: "finished", retries: 0 });
  });
});
