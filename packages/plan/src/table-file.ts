import { fileName } from "@foldfarm/core";
import { type Hash, JobError, type RunSetup } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { findSource, leftOutNote } from "@foldfarm/sources";
import type { Farm } from "./farm.ts";
import { besideFolder, uploadOf } from "./files.ts";

/** The file that holds a table. It is the upload itself, unless `path` is a folder, which jobs turn into one. */
export async function tableFile(
  setup: RunSetup,
  path: string,
  farm: Farm,
): Promise<{ file: string; blob: Hash }> {
  const name = fileName(path);
  const files = setup.experiment.data.folders?.find((folder) => folder.path === path)?.files;
  if (!files) return { file: name, blob: uploadOf(setup, path) };

  const { sourceName, source, folder } = await findSource(path, () => ({ name, files }));
  const params = { source: sourceName, sourceVersion: source.version };
  const blobsOf = (named: [key: string, file: string][]) =>
    Object.fromEntries(named.map(([key, file]) => [key, uploadOf(setup, besideFolder(path, file))]));
  const indexFiles = blobsOf(files.filter((file) => source.isIndexFile(file)).map((file) => [file, file]));
  const { blobs, facts } = await farm.need(createJob("splitFolder", { ...params, folder }, { indexFiles }));
  for (const note of facts.notes) farm.note(note);

  const reading = facts.parts.map(async (part) => {
    const inputs = { shared: blobs.shared, files: blobsOf(Object.entries(part.files)) };
    const job = createJob("readPart", { ...params, files: part.files, bytes: source.partBytes }, inputs);
    try {
      const shard = await farm.need(job, { priority: 1 });
      return [{ key: part.key, result: shard.blobs.result }];
    } catch (error) {
      if (!(error instanceof JobError) || error.failure.kind !== "input") throw error;
      farm.note(leftOutNote(part, error));
      return [];
    }
  });
  const results = (await Promise.all(reading)).flat();
  const table = await farm.need(createJob("joinParts", params, { index: blobs.index, results }));
  for (const note of table.facts.notes) farm.note(note);
  return { file: `${name}.parquet`, blob: table.blobs.file };
}
