import { expect, test, vi } from "vitest";
import { BareFarm } from "../cluster/support/bare-farm.ts";
import { withPrograms } from "../cluster/support/programs.ts";
import { queueUrl } from "../cluster/support/servers.ts";
import { kill, TOKEN } from "../cluster/support/service.ts";
import { probe } from "../cluster/support/workspace.ts";
import { follow, type Open, press, reaches, signIn, withChromium } from "./browser.ts";

function work(open: Open): void {
  const bare = new BareFarm();
  const { workspace } = bare;

  test("a plug-in that only a worker has trains from the scheduler's page, and predicts from another dashboard's", async () => {
    await bare.addWorker();
    const { page, problems } = await open(`${bare.farm.api.url}/#/new`);
    page.setDefaultTimeout(60_000);
    await signIn(page, TOKEN);
    await page.getByLabel("Training table").setInputFiles(workspace.path("train.csv"));
    await page.getByLabel("Target").selectOption("y");
    await page.getByRole("heading", { name: "Findings" }).waitFor();
    await page.getByText("every other setting").click();
    const yaml = page.getByLabel("The experiment, as YAML");
    await yaml.fill(
      `${await yaml.inputValue()}folds: { count: 2 }\nmembers: [${JSON.stringify(probe("own"))}]`,
    );
    await press(page, "Start the run");
    await reaches(page, "finished");

    const viewer = bare.farm.cli("dashboard", {
      FOLDFARM_QUEUE: queueUrl(bare.queue.port),
      FOLDFARM_PLUGINS: workspace.path("none"),
    });
    await vi.waitFor(() => expect(viewer.output.stdout).toMatch(/Dashboard: \S+\n/), 60_000);
    const other = (await open(`${viewer.output.stdout.split(/\s/)[1]}/${new URL(page.url()).hash}`)).page;
    other.setDefaultTimeout(60_000);
    await signIn(other, TOKEN);
    await follow(other, "Predict");
    await other.getByLabel("Rows to predict").setInputFiles(workspace.path("test.csv"));
    await other.getByText("The first 10 of 40 rows").waitFor();
    await follow(other, "Run again");
    await press(other, "Start the run");
    await reaches(other, "finished");
    expect(await other.getByRole("heading", { level: 1 }).innerText()).toBe("train-2");
    expect(problems).toEqual([]);
    await kill(viewer);
  });
}

withPrograms("work from the page on a cluster", ["valkey-server"], () => withChromium("its dashboard", work));
