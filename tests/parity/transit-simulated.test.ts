import { copyFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng, InputError, pack, unpack } from "@foldfarm/core";
import { writeParquet } from "@foldfarm/data";
import { synthAriel } from "@foldfarm/synth";
import {
  channelNames,
  listObservations,
  planetsTable,
  processObservation,
  type Listing,
  type ObservationFiles,
} from "@foldfarm/transit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  errorsOf,
  isFlaggedCutOff,
  processSimulated,
  shareLocated,
  type Outcome,
} from "../bench/transit-accuracy.ts";

const scratch = mkdtempSync(join(tmpdir(), "foldfarm-transit-"));
const folder = join(scratch, "simulated");
let listing: Listing;
let files: ObservationFiles;
let outcomes: Outcome[];

beforeAll(async () => {
  await synthAriel({ planets: 32, seed: 2, out: folder });
  listing = await listObservations(folder);
  files = listing.train[0].observations[0].files;
  outcomes = await processSimulated(folder);
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe("on simulated planets", () => {
  test("95% have all four contacts within 2% of the series", () => {
    expect(shareLocated(outcomes)).toBeGreaterThanOrEqual(0.95);
  });

  test("every transit that is cut off is flagged, and nothing else is", () => {
    expect(outcomes.filter(({ isCutOff }) => isCutOff).length).toBeGreaterThan(1);
    expect(outcomes.map(isFlaggedCutOff)).toEqual(outcomes.map(({ isCutOff }) => isCutOff));
    expect(
      outcomes.flatMap(({ result }) => result.flags).filter((flag) => !flag.startsWith("cut_off")),
    ).toEqual([]);
  });

  test("depths are right but for limb darkening", () => {
    for (const { result, depths } of outcomes) {
      for (const channel of [0, 1, 140, 282]) {
        expect(Math.abs(result.base[channel] / depths[channel] - 1)).toBeLessThan(0.15);
      }
    }
  });

  test("the joint fit and the Gaussian process each remove noise", () => {
    const [signal, transit, base] = (["signal", "transit", "base"] as const).map((key) =>
      errorsOf(outcomes, key),
    );
    expect(transit.shape).toBeLessThan(0.7 * signal.shape);
    expect(base.shape).toBeLessThan(0.25 * signal.shape);
  });
});

test("files without extensions give the same result, which survives CBOR", async () => {
  const blobs = Object.entries(files).map(([key, { path, name }], at) => {
    const blob = join(scratch, `blob${at}`);
    copyFileSync(path, blob);
    return [key, { path: blob, name }];
  });
  const instrument = JSON.parse(JSON.stringify(listing.instrument));
  const result = await processObservation(Object.fromEntries(blobs), instrument);
  expect(unpack(pack(result))).toEqual(outcomes[0].result);
});

test("the table merges a planet's sound observations, and has targets only for training planets", () => {
  const result = { ...outcomes[0].result, flags: [] };
  const [planet] = listing.train;
  const thrice = { ...result, base: result.base.map((depth) => 3 * depth) };
  const flagged = { ...thrice, flags: ["poor_fit" as const] };
  const { columns } = planetsTable([{ planet, results: [result, thrice, flagged] }], "train");
  const table = new Map(columns.map(({ name, values }) => [name, values[0]]));
  expect(table.size).toBe(columns.length);
  expect([table.get("planet_id"), table.get("observations")]).toEqual([planet.id, 2]);
  expect(table.get("base_9")).toBeCloseTo(2 * result.base[8], 12);
  expect(table.get("physical_sigma_9")).toBeCloseTo(result.sigma[8] / Math.SQRT2, 12);
  expect(channelNames("wl").map((name) => table.get(name))).toEqual(planet.depths);
  expect(columns.slice(1).filter(({ values }) => !Number.isFinite(values[0]))).toEqual([]);

  const sealed = planetsTable([{ planet: listing.test[0], results: [result] }], "test").columns;
  expect(sealed.map(({ name }) => name)).toEqual([...table.keys()].filter((name) => !name.startsWith("wl_")));
});

test("missing files, folders and rows are named, and the rest is listed", async () => {
  const copy = join(scratch, "incomplete");
  const [first, second, third] = listing.train;
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.endsWith(second.id) });
  rmSync(join(copy, files["FGS1/flat"].name));
  const labels = join(copy, "train.csv");
  writeFileSync(labels, readFileSync(labels, "utf8").replace(new RegExp(`^${third.id},.*\n`, "m"), ""));

  const { train } = await listObservations(copy);
  expect(train[0].missing).toEqual([`train/${first.id}/FGS1_calibration_0/flat.parquet`]);
  expect(train[0].observations).toHaveLength(first.observations.length - 1);
  expect(train[1].missing).toContain(`train/${second.id}/AIRS-CH0_signal_0.parquet`);
  expect(train[2].missing).toEqual([`the row of planet ${third.id} in train.csv`]);
  expect(train.slice(3).flatMap(({ missing }) => missing)).toEqual([]);
  await expect(listObservations(scratch)).rejects.toThrow(/adc_info.csv.*is not in/);
});

describe("with one file replaced", () => {
  const path = join(scratch, "replacement");
  const processWith = (key: keyof ObservationFiles) =>
    processObservation({ ...files, [key]: { path, name: "the file" } }, listing.instrument);

  test.each(["AIRS-CH0/signal", "FGS1/signal", "AIRS-CH0/dark", "FGS1/linear_corr"] as const)(
    "a %s file that is cut short, empty, of another shape or absent is named",
    async (key) => {
      const bytes = readFileSync(files[key].path);
      const other = readFileSync(files["FGS1/flat"].path);
      for (const content of [bytes.subarray(0, -100), bytes.subarray(100), "", other, undefined]) {
        if (content === undefined) rmSync(path);
        else writeFileSync(path, content);
        const error = await processWith(key).catch((thrown) => thrown);
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toContain('"the file"');
      }
    },
  );

  test("garbled bytes give an InputError or finite depths", async () => {
    const rng = createRng(1);
    for (let trial = 0; trial < 12; trial++) {
      const bytes = readFileSync(files["FGS1/signal"].path);
      const start = trial % 2 ? rng.below(bytes.length - 64) : bytes.length - 64 - rng.below(2000);
      for (let at = start; at < start + 32; at++) bytes[at] = rng.below(256);
      writeFileSync(path, bytes);
      await processWith("FGS1/signal").then(
        ({ base }) => expect(base.every(Number.isFinite)).toBe(true),
        (error) => expect(error).toBeInstanceOf(InputError),
      );
    }
  });

  test("a wavelength whose pixels are all dead is masked and filled in", async () => {
    const dead = (column: number) => new Int32Array(2).fill(Number(column === 300));
    await writeParquet(
      path,
      Array.from({ length: 356 }, (_, at) => ({ name: `column_${at}`, values: dead(at) })),
    );
    const { mask, base, signal } = await processWith("AIRS-CH0/dead");
    expect(mask[21]).toBe(0);
    expect(signal[21]).toBe(base[21]);
    expect(base[21] / outcomes[0].result.base[21]).toBeCloseTo(1, 1);
  });
});
