import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadExperiment } from "../../packages/foldfarm/src/experiment/experiment-file.ts";
import { scratchFolder } from "../support/cli.ts";

const scratch = scratchFolder();
const CLEAN = '# Sizes\ndata:\n  train: train.csv\n  target: Größe\n  missing: [-9999, "n/a"]\nmetric: mae\n';

function load(content: string | Buffer) {
  writeFileSync(join(scratch, "experiment.yaml"), content);
  return loadExperiment(join(scratch, "experiment.yaml"), {});
}

test.each([
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["accents apart from their letters", CLEAN.normalize("NFD")],
  ["curly quotes in a comment", CLEAN.replace("Sizes", "“Sizes”")],
])("an experiment file with %s reads as the clean one", async (_, content) => {
  expect(await load(content)).toEqual(await load(CLEAN));
});

test.each([
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), /another encoding/],
  ["Latin-1", Buffer.from(CLEAN, "latin1"), /another encoding/],
  ["curly quotes", CLEAN.replace('"n/a"', "“n/a”"), /line 5 has a curly quote .* “n\/a”/],
  ["a dash for a minus", CLEAN.replace("-9999", "–9999"), /line 5 has .* long dash in –9999/],
  ["a no-break space", CLEAN.replace("train: ", "train:\u00a0"), /line 3 has a no-break space/],
  ["a tab", CLEAN.replace("  train", "\ttrain"), /Tabs .* line 3/],
  ["an alias of nothing", CLEAN.replace("mae", "*mae"), /alias.*mae/],
])("an experiment file with %s is refused, naming the cause", async (_, content, message) => {
  await expect(load(content)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});

test("a curly quote is kept inside plain ones", async () => {
  expect((await load(CLEAN.replace("n/a", "’tis"))).data.missing).toEqual([-9999, "’tis"]);
});
