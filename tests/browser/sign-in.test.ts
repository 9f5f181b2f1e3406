import { beforeAll, expect, test } from "vitest";
import { foldfarm } from "../support/cli.ts";
import { press, withChromium } from "./browser.ts";
import { folder, serving } from "./dashboard-farm.ts";

const TOKEN = "a-token-for-these-tests";

withChromium("signing in and out", (open) => {
  let url: string;
  beforeAll(async () => {
    ({ url } = await serving("serve --port 0 --workers 0", { FOLDFARM_TOKEN: TOKEN }));
  });

  test("a token with a stray character is blamed, and not the server", async () => {
    const { page } = await open(url);
    for (const [token, named] of [
      [`“${TOKEN}”`, "“ (U+201C)"],
      [`${TOKEN}\u200b`, "(U+200B)"],
      [`"${TOKEN}"`, "did not accept"],
    ]) {
      await page.getByLabel("Token").fill(token);
      await press(page, "Sign in");
      await page.getByRole("alert").getByText(named).waitFor();
      expect(await page.locator(".signal").innerText()).toBe("Live");
    }
    for (const command of [`runs --server ${url}`, "serve --port 0"]) {
      const { stderr } = await foldfarm(folder, command, { FOLDFARM_TOKEN: `“${TOKEN}”` });
      expect(stderr).toContain("The token contains “ (U+201C)");
    }
  });

  test("the queues ask for the token and then open, until the user signs out", async () => {
    const { page } = await open(`${url}/queues`);
    await page.getByLabel("Token").fill(TOKEN);
    await press(page, "Sign in");
    await page.waitForURL(`${url}/queues`);

    await page.goto(url);
    await press(page, "Sign out");
    await page.getByLabel("Token").waitFor();
    expect(await page.context().cookies()).toEqual([]);
    await page.goto(`${url}/queues`);
    await page.getByLabel("Token").waitFor();
  });
});
