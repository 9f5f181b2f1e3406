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
  writeFile,
} from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, messageOf } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import { mapPaths } from "@foldfarm/plan";
import { DESCRIBING_FILES, topNames } from "@foldfarm/report/run-files";
import pMap from "p-map";
import type { FarmClient } from "./client/client.ts";

const SUMMARY = "summary.json";
/** Every name that a run writes at the top of its folder. */
const OUR_NAMES =
  /^(artifact|members|folds\.csv|summary\.json|experiment\.lock\.yaml|report\.html|(submission|review)(_[^/\\]+)?\.csv)$/;

/** What the last run wrote here, and so what may be replaced. */
async function earlierFiles(folder: string): Promise<string[]> {
  try {
    const { files } = JSON.parse(await readFile(join(folder, SUMMARY), "utf8")) as { files: string[] };
    return files.filter((name) => OUR_NAMES.test(name));
  } catch {
    return [];
  }
}

/** Refuses, before any training, a folder that cannot be written or where the run would replace another's file. */
export async function checkRunFolder(folder: string): Promise<void> {
  let existing = resolve(folder);
  while (!existsSync(existing)) existing = dirname(existing);
  const names = await access(existing, constants.W_OK)
    .then(() => readdir(existing))
    .catch((error: unknown) => {
      throw new InputError(
        `Cannot write to ${JSON.stringify(folder)}: ${messageOf(error)}. Choose another --out.`,
      );
    });
  if (existing !== resolve(folder)) return;
  const ours = await earlierFiles(folder);
  const foreign = names.find((name) => OUR_NAMES.test(name) && !ours.includes(name));
  if (foreign === undefined) return;
  throw new InputError(
    `${JSON.stringify(join(folder, foreign))} is not from a foldfarm run, and might be replaced. Move it, or choose another --out.`,
  );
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
      const path = join(draft, file);
      if (!path.startsWith(draft + sep) || !OUR_NAMES.test(relative(draft, path).split(sep)[0])) {
        throw new Error(`The run names a file outside its folder: ${JSON.stringify(file)}.`);
      }
      await mkdir(dirname(path), { recursive: true });
      await client.download(id, file, blob, path);
    };
    await pMap(Object.entries(result.files), download, { concurrency: 8, stopOnError: false }).catch(
      ({ errors }: AggregateError) => Promise.reject(errors[0] as Error),
    );
    const lock = mapPaths(result.lock, (path) => (isAbsolute(path) ? relative(folder, path) : path));
    for (const [name, write] of DESCRIBING_FILES)
      await writeFile(join(draft, name), await write({ ...result, lock }));

    const files = topNames(result);
    // A folder cannot be renamed over another.
    const stale = (await earlierFiles(folder)).filter((name) => !name.includes(".") || !files.includes(name));
    for (const name of stale) await rm(join(folder, name), { recursive: true, force: true });
    // The summary goes first, so that whatever an interruption leaves is known to be ours.
    for (const name of files) await rename(join(draft, name), join(folder, name));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
