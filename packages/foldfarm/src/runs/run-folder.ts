import { existsSync, lstatSync } from "node:fs";
import { access, constants, mkdir, mkdtemp, readdir, readFile, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { InputError, messageOf } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import { DESCRIBING_FILES, filesOf } from "@foldfarm/report/run-files";
import pMap from "p-map";
import type { FarmClient } from "../client/client.ts";
import { HalfMovedError, moveAll } from "./move-files.ts";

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

/** Removes a temporary folder. On Windows, that can take several tries while a virus scanner reads it. */
function discard(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Removes those of the files' subfolders that are now empty. */
async function removeEmptyFolders(folder: string, files: readonly string[]): Promise<void> {
  const subfolders = new Set(files.map(dirname).filter((path) => path !== "."));
  for (const path of [...subfolders].sort().reverse()) await rmdir(join(folder, path)).catch(() => undefined);
}

/**
 * Replaces all of the earlier run's files with the draft's, or none of them. The files move one at a time,
 * since users keep their own files in the same folder.
 */
async function replaceFiles(
  folder: string,
  draft: string,
  files: readonly string[],
  id: string,
): Promise<void> {
  const isFile = (file: string) =>
    lstatSync(join(folder, file), { throwIfNoEntry: false })?.isDirectory() === false;
  const earlier = new Set((await earlierFiles(folder)).filter(isFile));
  const foreign = files.find((file) => !earlier.has(file) && existsSync(join(folder, file)));
  if (foreign !== undefined) {
    throw new InputError(
      `${JSON.stringify(join(folder, foreign))} is not from a foldfarm run, so nothing was written. ` +
        `Get this run's files with "foldfarm fetch ${id} --out FOLDER".`,
    );
  }
  // The summary lists our files. The old one leaves last and the new one arrives first, so that if the process
  // is killed, whatever is left in the folder is listed in it.
  if (earlier.delete(SUMMARY)) earlier.add(SUMMARY);
  const aside = await mkdtemp(join(folder, ".earlier-"));
  try {
    await moveAll([
      ...[...earlier].map((file) => ({ from: join(folder, file), to: join(aside, file) })),
      ...files.map((file) => ({ from: join(draft, file), to: join(folder, file) })),
    ]);
  } catch (error) {
    const isHalfMoved = error instanceof HalfMovedError;
    if (!isHalfMoved) await discard(aside);
    const state = isHalfMoved ? `The missing files are in ${JSON.stringify(aside)}.` : "Nothing was changed.";
    throw new InputError(
      `Cannot replace the files in ${JSON.stringify(folder)}: ${messageOf(error)}. ${state} Close any program ` +
        `that has one of them open, then run "foldfarm fetch ${id} --out FOLDER".`,
    );
  } finally {
    await removeEmptyFolders(folder, [...earlier, ...files]);
  }
  await discard(aside);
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
    const relocate = (path: string) => (isAbsolute(path) ? relative(folder, path) : path);
    for (const [name, write] of DESCRIBING_FILES)
      await writeFile(join(draft, name), await write(result, relocate));
    await replaceFiles(folder, draft, filesOf(result), id);
  } finally {
    await discard(draft);
  }
}
