import { existsSync } from "node:fs";
import {
  access,
  constants,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  rename,
  rm,
  rmdir,
  writeFile,
} from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { InputError, messageOf } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import { mapPaths } from "@foldfarm/plan";
import { DESCRIBING_FILES, filesOf } from "@foldfarm/report/run-files";
import pMap from "p-map";
import type { FarmClient } from "../client/client.ts";

const SUMMARY = "summary.json";
/** Every name that a run writes at the top of its folder. */
const OUR_NAMES =
  /^(artifact|members|folds\.csv|summary\.json|experiment\.lock\.yaml|report\.html|(submission|review)(_[^/\\]+)?\.csv)$/;

function isOurPath(path: string): boolean {
  const parts = path.split(/[/\\]/);
  return OUR_NAMES.test(parts[0]) && !parts.includes("..");
}

/** The files that the previous run wrote to this folder. Only these may be replaced. */
async function earlierFiles(folder: string): Promise<string[]> {
  try {
    const { files } = JSON.parse(await readFile(join(folder, SUMMARY), "utf8")) as { files: string[] };
    return files.filter(isOurPath);
  } catch {
    return [];
  }
}

/**
 * Refuses, before any training, a folder that cannot be written or in which the run would replace a file that
 * foldfarm did not write.
 */
export async function checkRunFolder(folder: string): Promise<void> {
  let existing = resolve(folder);
  while (!existsSync(existing)) existing = dirname(existing);
  const entries = await access(existing, constants.W_OK)
    .then(() => readdir(existing, { withFileTypes: true }))
    .catch((error: unknown) => {
      throw new InputError(
        `Cannot write to ${JSON.stringify(folder)}: ${messageOf(error)}. Choose another --out.`,
      );
    });
  if (existing !== resolve(folder)) return;
  const ours = await earlierFiles(folder);
  const foreign = entries.find(
    (entry) => !entry.isDirectory() && OUR_NAMES.test(entry.name) && !ours.includes(entry.name),
  );
  if (foreign === undefined) return;
  throw new InputError(
    `${JSON.stringify(join(folder, foreign.name))} is not from a foldfarm run, and might be replaced. Move it, or choose another --out.`,
  );
}

/** Refuses to replace a file that the run reads, since the run could then not be repeated. */
export async function checkSparesInputs(folder: string, inputs: readonly string[]): Promise<void> {
  const replaced = new Set((await earlierFiles(folder)).map((file) => resolve(folder, file)));
  const input = inputs.find((path) => replaced.has(path));
  if (input === undefined) return;
  throw new InputError(
    `This run reads ${JSON.stringify(input)}, and would then replace it. Choose another --out.`,
  );
}

/** Moves the draft's files into place one at a time, since users keep their own files in the same folder. */
async function replaceFiles(
  folder: string,
  draft: string,
  files: readonly string[],
  id: string,
): Promise<void> {
  const earlier = new Set(await earlierFiles(folder));
  const foreign = files.find((file) => !earlier.has(file) && existsSync(join(folder, file)));
  if (foreign !== undefined) {
    throw new InputError(
      `${JSON.stringify(join(folder, foreign))} is not from a foldfarm run, so nothing was written. ` +
        `Get this run's files with "foldfarm fetch ${id} --out FOLDER".`,
    );
  }
  // The summary lists our files. It is replaced after the old files are removed and before the new ones
  // arrive, so that whatever an interruption leaves is listed in it.
  earlier.delete(SUMMARY);
  for (const file of earlier) await rm(join(folder, file), { force: true });
  const subfolders = new Set([...earlier].map(dirname).filter((path) => path !== "."));
  for (const path of [...subfolders].sort().reverse()) await rmdir(join(folder, path)).catch(() => undefined);
  for (const file of files) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await rename(join(draft, file), join(folder, file));
  }
}

/** Everything is downloaded and checked before anything of an earlier run is replaced. */
export async function writeRunFolder(
  client: FarmClient,
  id: string,
  result: RunResult,
  folder: string,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  const draft = await mkdtemp(join(folder, ".partial-"));
  try {
    const download = async ([file, blob]: [string, string]) => {
      if (!isOurPath(file))
        throw new Error(`The run names a file outside its folder: ${JSON.stringify(file)}.`);
      const path = join(draft, file);
      await mkdir(dirname(path), { recursive: true });
      await client.download(id, file, blob, path);
    };
    await pMap(Object.entries(result.files), download, { concurrency: 8, stopOnError: false }).catch(
      ({ errors }: AggregateError) => Promise.reject(errors[0] as Error),
    );
    const lock = mapPaths(result.lock, (path) => (isAbsolute(path) ? relative(folder, path) : path));
    for (const [name, write] of DESCRIBING_FILES)
      await writeFile(join(draft, name), await write({ ...result, lock }));
    await replaceFiles(folder, draft, filesOf(result), id);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
