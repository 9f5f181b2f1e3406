import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  firefox,
  type Locator,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, describe } from "vitest";
import which from "which";
import { cannotRun } from "../support/skip.ts";

const PATIENCE_MS = 60_000;

export interface Visit {
  readonly page: Page;
  /** Console errors and warnings, uncaught exceptions and dialogs, as they happen. */
  readonly problems: string[];
  /** The address of every request, the page's own included. */
  readonly requests: string[];
}

/** Opens an address in a fresh profile. */
export type Open = (url: string, options?: BrowserContextOptions) => Promise<Visit>;

async function visit(browser: Browser, url: string, options?: BrowserContextOptions): Promise<Visit> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE_MS);
  const problems: string[] = [];
  const requests: string[] = [];
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) problems.push(message.text());
  });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => {
    problems.push(`Dialog: ${dialog.message()}`);
    void dialog.dismiss();
  });
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, problems, requests };
}

type WithBrowser = (name: string, suite: (open: Open) => void) => void;

/** Runs a suite with the first of `programs` on PATH. Without one it is skipped by name, or fails if all are required. */
function withBrowser(
  programs: readonly string[],
  launch: (executablePath: string) => Promise<Browser>,
): WithBrowser {
  return (name, suite) => {
    const path = programs
      .map((program) => which.sync(program, { nothrow: true }))
      .find((found) => found !== null);
    if (path === undefined)
      return cannotRun(`The tests of ${name} cannot run: there is no ${programs[0]} on PATH.`);
    describe(name, () => {
      let browser: Browser;
      beforeAll(async () => {
        browser = await launch(path);
      });
      afterAll(() => browser?.close());
      suite((url, options) => visit(browser, url, options));
    });
  };
}

export const withChromium = withBrowser(["chromium", "chromium-browser", "google-chrome"], (executablePath) =>
  chromium.launch({ executablePath }),
);

/**
 * This channel drives an ordinary Firefox by WebDriver BiDi, where Playwright's default needs a build of its own. Playwright
 * is held at 1.64, because later versions send a command that Firefox ESR 153 lacks.
 */
export const withFirefox = withBrowser(["firefox-esr", "firefox"], (executablePath) =>
  firefox.launch({ executablePath, channel: "moz-firefox" }),
);

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
export const follow = (page: Page, name: string): Promise<void> =>
  page.getByRole("link", { name, exact: true }).click();

export const linkTo = (page: Page, run: string): Locator => page.locator(`a[href="#/runs/${run}"]`).first();

/** Waits until the run whose page is open is in this state. */
export const reaches = (page: Page, state: string): Promise<void> =>
  page.locator(`.titles .badge.${state}`).waitFor();

export async function signIn(page: Page, token: string): Promise<void> {
  // In Firefox, React does not notice a value that Playwright fills in without key presses.
  await page.getByLabel("Token").pressSequentially(token);
  await press(page, "Sign in");
}

/** The figure on the first tile whose label starts with these words. */
export function tile(page: Page, label: string): Promise<string> {
  return page
    .locator(".tile", { hasText: new RegExp(`^${label}`) })
    .locator("dd")
    .first()
    .innerText();
}

/** Charts are drawn a moment after they get a width. */
export async function chartsDrawn(page: Page): Promise<void> {
  await page.locator(".chart:empty:visible").first().waitFor({ state: "detached" });
}
