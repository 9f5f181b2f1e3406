import { listNames } from "@foldfarm/core";
import { type Hash, JobError, type RunSetup } from "@foldfarm/formats";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import type { Farm } from "./farm.ts";
import { besideFolder, fileName, uploadOf } from "./files.ts";

/** A table's file: the upload itself, or the one that jobs make from a folder of observations. */
export async function tableFile(
  setup: RunSetup,
  path: string,
  farm: Farm,
): Promise<{ file: string; blob: Hash }> {
  const part = fileName(path);
  const files = setup.experiment.data.folders?.find((folder) => folder.path === path)?.files;
  if (!files) return { file: part, blob: uploadOf(setup, path) };

  const blobsOf = (names: [key: string, name: string][]) =>
    Object.fromEntries(names.map(([key, name]) => [key, uploadOf(setup, besideFolder(path, name))]));
  const tables = blobsOf(files.filter((name) => !name.includes("/")).map((name) => [name, name]));
  const { blobs, facts } = await farm.need(createJob("survey", { part, files }, { tables }));
  if (facts.missing.length > 0) farm.note(`Missing, and left out: ${listNames(facts.missing)}.`);

  const observe = async ({ planet, files }: ShardOf<"survey">["facts"]["observations"][number]) => {
    const inputs = { instrument: blobs.instrument, files: blobsOf(Object.entries(files)) };
    try {
      const shard = await farm.need(createJob("observe", { files }, inputs), {
        priority: 1,
      });
      return [{ planet, result: shard.blobs.result }];
    } catch (error) {
      if (!(error instanceof JobError) || error.failure.kind !== "input") throw error;
      farm.note(`An observation of planet ${planet} is left out. ${error.message}`);
      return [];
    }
  };
  const observations = (await Promise.all(facts.observations.map(observe))).flat();
  const table = await farm.need(createJob("tabulate", { part }, { planets: blobs.planets, observations }));
  for (const note of table.facts.notes) farm.note(note);
  return { file: `${part}.parquet`, blob: table.blobs.file };
}
