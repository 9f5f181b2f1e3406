import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { calibrate, listObservations, logLikelihood, posterior } from "@foldfarm/transit";
import { expect, onTestFinished, test } from "vitest";
import { askNumpy, largestRelativeGap, withFrames } from "../bench/transit-numpy.ts";
import { MUST_RUN_ALL } from "../support/skip.ts";
import fixture from "./transit-gp.json" with { type: "json" };

const REAL = fileURLToPath(new URL("../../../shared/data/ariel-2025", import.meta.url));
const SAMPLE_FRAMES = 50;

test("the Gaussian process matches scikit-learn's", () => {
  const readings = fixture.wavelengths.map((wavelength, at) => ({
    wavelength,
    value: fixture.values[at],
    variance: fixture.sigmas[at] ** 2,
  }));
  expect(logLikelihood(readings, fixture.amplitude)).toBeCloseTo(fixture.logLikelihood, 8);
  const found = posterior(readings, fixture.amplitude, fixture.wanted);
  expect(found.map(({ value }) => value)).toEqual(fixture.means.map((mean) => expect.closeTo(mean, 13)));
  expect(found.map(({ variance }) => Math.sqrt(variance))).toEqual(
    fixture.deviations.map((deviation) => expect.closeTo(deviation, 13)),
  );
});

test("real frames calibrate as they do in NumPy", async ({ skip }) => {
  skip(!existsSync(REAL), "The real frames cannot be committed, and are not in ../shared.");
  skip(
    !process.env.FOLDFARM_PYTHON && !MUST_RUN_ALL,
    "FOLDFARM_PYTHON must name a Python with NumPy, pandas and pyarrow.",
  );
  const scratch = mkdtempSync(join(tmpdir(), "foldfarm-transit-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));

  const listing = await listObservations(REAL);
  expect(listing.instrument.readouts["AIRS-CH0"]).toEqual({
    gain: 0.4369,
    offset: -1000,
    frames: 11_250,
    integrationTimes: [0.1, 4.5],
  });
  expect(listing.test.map(({ id }) => id)).toEqual(["1103775"]);

  const files = { ...listing.train.flatMap(({ observations }) => observations)[0].files };
  for (const key of ["AIRS-CH0/signal", "FGS1/signal"] as const) {
    const target = join(scratch, key.replace("/", "-"));
    askNumpy("unflatten", { source: files[key].path, target, frames: SAMPLE_FRAMES });
    files[key] = { ...files[key], path: target };
  }
  const instrument = withFrames(listing.instrument, SAMPLE_FRAMES, SAMPLE_FRAMES);
  const theirs = askNumpy("calibrate", { files, instrument, bins: SAMPLE_FRAMES / 2 });
  expect(theirs.curves).toHaveLength(283);
  expect(largestRelativeGap(await calibrate(files, instrument), theirs)).toBeLessThan(1e-6);
});
