import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { withPrograms } from "../cluster/support/programs.ts";
import { BUCKET, makeCertificate, s3Environment, startS3 } from "../cluster/support/servers.ts";
import { readJson, succeed } from "../support/cli.ts";
import {
  follow,
  linkTo,
  type Open,
  press,
  reaches,
  signIn,
  tile,
  withChromium,
  withFirefox,
} from "./browser.ts";
import { experiment, folder, serving, stop } from "./dashboard-farm.ts";
import { illegibleText } from "./legibility.ts";
import { type TlsProxy, tlsProxy } from "./tls-proxy.ts";

const TOKEN = "a-token-for-these-tests";

withPrograms("a farm on S3, behind TLS proxies", ["weed", "openssl"], () => {
  const endings: (() => unknown)[] = [];
  let toStore: TlsProxy;
  let url: string;
  let env: NodeJS.ProcessEnv;

  beforeAll(async () => {
    const certificate = makeCertificate(folder);
    const s3 = await startS3(folder);
    endings.push(() => s3.kill());
    toStore = await tlsProxy(s3.port, certificate);
    endings.push(() => toStore.close());
    env = { FOLDFARM_TOKEN: TOKEN, NODE_EXTRA_CA_CERTS: certificate.cert };
    const farm = await serving(`serve --port 0 --workers 1 --drain 0s --store s3://${BUCKET}/farm`, {
      ...env,
      ...s3Environment(toStore.port, "127.0.0.1", "https"),
    });
    const toFarm = await tlsProxy(Number(new URL(farm.url).port), certificate);
    endings.push(
      () => stop(farm),
      () => toFarm.close(),
    );
    url = `https://127.0.0.1:${toFarm.port}`;
  });
  afterAll(async () => {
    for (const end of endings.toReversed()) await end();
  });

  /** Each browser trains its own number of rounds, so that it has cells to watch. */
  const mainFlow = (rounds: number) => (open: Open) =>
    test("signs in, follows a run, reads its blend, downloads it and signs out", async () => {
      const { page, problems, requests } = await open(url, { ignoreHTTPSErrors: true });
      await signIn(page, TOKEN);
      await page.getByRole("heading", { name: "Runs" }).waitFor();
      expect(await page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);

      const out = `rounds-${rounds}`;
      const file = experiment(out, [{ learner: "gbdt", params: { rounds } }, { learner: "linear" }]);
      const run = (await succeed(folder, `run ${file} --server ${url} --detach`, env)).stdout.trim();
      await linkTo(page, run).click();
      await reaches(page, "finished");
      await succeed(folder, `fetch ${run} --server ${url} --out ${out}`, env);
      const { score } = readJson(folder, out, "summary.json");
      expect(await tile(page, "Cross-fitted")).toBe(score.crossFitted.toFixed(4));
      await page.locator("button.cell.trained").first().click();
      await page.locator("dialog .chart svg").waitFor();
      await press(page, "Close");

      await follow(page, "Blend");
      await page.locator("#features").waitFor();
      expect(await illegibleText(page)).toEqual([]);
      const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download")]);
      const zip = unzipSync(await buffer(await download.createReadStream()));
      expect(Buffer.from(zip[`${run}/submission.csv`])).toEqual(
        readFileSync(join(folder, out, "submission.csv")),
      );
      expect(toStore.paths).toContainEqual(expect.stringContaining(`/farm/runs/${run}/journal/`));

      await follow(page, "Workers");
      await page.getByRole("row", { name: /builtin/ }).waitFor();
      await follow(page, "Queues");
      await page
        .getByText(/^builtin-/)
        .first()
        .waitFor();
      expect(problems).toEqual([]);
      await page.goto(url);
      await press(page, "Sign out");
      await page.getByLabel("Token").waitFor();
      expect(requests.filter((address) => !address.startsWith(url) && !address.startsWith("data:"))).toEqual(
        [],
      );
    });

  withChromium("the main flow in Chromium", mainFlow(20));
  withFirefox("the main flow in Firefox", mainFlow(21));
});
