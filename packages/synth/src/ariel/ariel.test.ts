import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { readColumns } from "@foldfarm/data";
import { afterAll, expect, test } from "vitest";
import { synthAriel, type ArielOptions } from "./index.ts";
import { drawPlanet } from "./planets.ts";
import { drawVisit, starlight } from "./transit.ts";

const scratch = mkdtempSync(join(tmpdir(), "foldfarm-ariel-"));
afterAll(() => rmSync(scratch, { recursive: true }));

async function simulate(name: string, options: Partial<ArielOptions> = {}): Promise<string> {
  const out = join(scratch, name);
  await synthAriel({ planets: 2, seed: 1, size: { frames: 48, slitRows: 2, fgsSide: 6 }, out, ...options });
  return out;
}

function digest(folder: string): string {
  const hash = createHash("sha256");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (statSync(join(folder, name)).isFile()) hash.update(name).update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex");
}

const linesOf = (folder: string, name: string) => readFileSync(join(folder, name), "utf8").trim().split("\n");

test("a seed gives the same bytes, even over an earlier simulation", async () => {
  const first = digest(await simulate("first"));
  expect(digest(await simulate("again", { seed: 2 }))).not.toBe(first);
  expect(digest(await simulate("again"))).toBe(first);
});

test("another Parquet reader sees one frame a row, and the submission has a sigma for each depth", async () => {
  const out = await simulate("layout");
  const name = `test/${readdirSync(join(out, "test"))[0]}/FGS1_signal_0.parquet`;
  const pixels = await readColumns({ path: join(out, name), name });
  expect([pixels.length, pixels[0].values.length]).toEqual([36, 576]);
  const heads = linesOf(out, "sample_submission.csv")[0].split(",");
  expect([0, 1, 283, 284, 566, 567].map((at) => heads[at])).toEqual([
    "planet_id",
    "wl_1",
    "wl_283",
    "sigma_1",
    "sigma_283",
    undefined,
  ]);
});

test("given spectra are each used once", async () => {
  const source = await simulate("source", { planets: 3 });
  const spectra = join(source, "train.csv");
  const out = await simulate("taken", { spectra, seed: 3 });
  const depthsIn = (folder: string, name: string) =>
    linesOf(folder, name)
      .slice(1)
      .map((line) => line.replace(/^\d+/, ""));
  expect([...depthsIn(out, "train.csv"), ...depthsIn(out, "answers.csv")].sort()).toEqual(
    depthsIn(source, "train.csv").sort(),
  );
  await expect(simulate("many", { spectra, planets: 3 })).rejects.toThrow(/has 3 spectra.*need 4/);
});

test("the light falls at the first contact, and by about the planet's area", () => {
  const rng = createRng(1);
  const visit = drawVisit(drawPlanet("1", Array(283).fill(0.01), rng), rng);
  const times = Float64Array.of(visit.contacts[0] - 1e-4, visit.contacts[0] + 1e-4, visit.middle);
  const [before, after, middle] = starlight(visit, times)(282);
  expect(before).toBe(1);
  expect(after).toBeLessThan(1);
  expect(1 - middle).toBeGreaterThan(0.01);
  expect(1 - middle).toBeLessThan(0.011);
});

test("bad options and a folder of other data are refused", async () => {
  await expect(simulate("bad", { planets: 0 })).rejects.toThrow('"planets" cannot be 0');
  await expect(simulate("bad", { size: "smal" })).rejects.toThrow('Did you mean "small"?');
  await expect(simulate("bad", { size: { frames: 49, slitRows: 2, fgsSide: 6 } })).rejects.toThrow("pairs");
  await expect(simulate("bad", { out: join(await simulate("used"), "train") })).rejects.toThrow(
    "not simulated",
  );
});
