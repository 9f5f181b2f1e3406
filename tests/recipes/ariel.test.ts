import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { synthAriel } from "@foldfarm/synth";
import { beforeAll, expect, test } from "vitest";
import { loadExperiment } from "../../packages/foldfarm/src/experiment/experiment-file.ts";
import { predict } from "../../packages/foldfarm/src/index.ts";
import { ROOT, scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const folder = join(scratch, "ariel");
const farm = new DirectFarm(scratch);
const planetOf = (part: string, place: number) => `${part}/${readdirSync(join(folder, part)).sort()[place]}`;
let [missing, damaged] = ["", ""];
let result: Awaited<ReturnType<DirectFarm["run"]>>;

/** The shipped experiment, with too little training to say anything of its scores. */
async function smallExperiment() {
  const stated = await loadExperiment(join(ROOT, "configs/ariel.yaml"), { dataDir: folder, folds: 2 });
  const members = stated.members!.map((member) =>
    "learner" in member && member.learner === "sequence"
      ? { ...member, params: { epochs: 2, steps: 3, ...member.params } }
      : member,
  );
  return { ...stated, members, folds: { ...stated.folds, holdout: 0.3 } };
}

beforeAll(async () => {
  await synthAriel({ planets: 16, seed: 3, size: { frames: 96, slitRows: 2, fgsSide: 6 }, out: folder });
  missing = `${planetOf("train", 0)}/FGS1_calibration_0/flat.parquet`;
  rmSync(join(folder, missing));
  const planet = planetOf("test", 0);
  damaged = `${planet}/AIRS-CH0_signal_0.parquet`;
  for (const name of readdirSync(join(folder, planet)).filter((file) => file.startsWith("AIRS-CH0_signal")))
    writeFileSync(join(folder, planet, name), "not Parquet");
  result = await farm.run(await smallExperiment());
}, 300_000);

test("every step has a score on OOF and on sealed planets", () => {
  const { members, failedMembers } = result.summary;
  expect(failedMembers).toEqual([]);
  expect(members).toHaveLength(7);
  for (const { score, holdout } of members) expect([score, holdout].every(Number.isFinite)).toBe(true);
  expect(members[0].score).toBeGreaterThan(0.15);
});

test("the submission has the sample's columns, and a row for each planet", () => {
  const [ours, sample] = [
    result.text("submission.csv"),
    readFileSync(join(folder, "sample_submission.csv"), "utf8"),
  ];
  expect(ours.split("\n")[0]).toBe(sample.split("\n")[0]);
  expect(parseCsv(ours).map((row) => row.planet_id)).toEqual(parseCsv(sample).map((row) => row.planet_id));
});

test("a missing and a damaged file are named, and the unobserved planet gets a wide sigma", () => {
  expect(result.notes).toContain(missing);
  expect(result.notes).toContain(damaged);
  const sigmas = parseCsv(result.text("submission.csv")).map(
    (row) => [damaged.includes(`/${row.planet_id}/`), Number(row.sigma_100)] as const,
  );
  const [[, unobserved]] = sigmas.filter(([isDamaged]) => isDamaged);
  for (const [, sigma] of sigmas.filter(([isDamaged]) => !isDamaged))
    expect(unobserved).toBeGreaterThan(3 * sigma);
});

test("the lock file's experiment runs no job again", async () => {
  const before = farm.jobs.length;
  await farm.run(result.lock);
  expect(farm.jobs.slice(before).map(({ kind }) => kind)).toEqual([]);
}, 60_000);

test.each(["test", "test/", "."])(
  "predict on %j gives the run's own submission",
  async (path) => {
    const [out, notes] = [join(scratch, "again.csv"), [] as string[]];
    await predict(result.out, join(folder, path), { out, onNote: (note) => notes.push(note) });
    expect(readFileSync(out, "utf8")).toBe(result.text("submission.csv"));
    expect(notes.join("\n")).toContain(damaged);
  },
  60_000,
);

test("a folder of another layout is refused, even if it is called train", async () => {
  const train = join(scratch, "other", "train");
  mkdirSync(join(train, "1"), { recursive: true });
  writeFileSync(join(train, "1", "signal_0.parquet"), "");
  writeFileSync(join(train, "..", "train.csv"), "x,y\n1,2\n");
  const refusal = /train" is a folder, and its layout is not one that foldfarm can read/;
  await expect(farm.run({ data: { train, target: "y" } })).rejects.toThrow(refusal);
  await expect(predict(result.out, train, { out: join(scratch, "none.csv") })).rejects.toThrow(refusal);
});
