import { fileName } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import { inputFilesOf, mapPaths } from "@foldfarm/plan";
import { stringify } from "yaml";
import { renderReport } from "./page.ts";

/** Gives the path by which a run's folder refers to one of the run's input files. */
type Relocate = (path: string) => string;

const unmoved: Relocate = (path) => path;

/** Its `inputs` are in the order in which the lock names them, and have no paths, so it is the same in any folder. */
function summaryText(result: RunResult): string {
  const inputs = inputFilesOf(result.lock, result.uploads).map(({ path, hash }) => ({
    file: fileName(path),
    hash,
  }));
  return `${JSON.stringify({ ...result.summary, inputs, files: filesOf(result) }, undefined, 2)}\n`;
}

function lockText(result: RunResult, relocate = unmoved): string {
  const lock = mapPaths(result.lock, relocate);
  // A data folder's files are left out, since there are many and they are listed again when the lock is read.
  const unlisted = { ...lock, data: { ...lock.data, folders: undefined } };
  // Strings are quoted, so that a name with a curly quote or a long dash is not refused as a typing mistake
  // when the lock is read.
  const quoting = { defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" } as const;
  return stringify(unlisted, { aliasDuplicateObjects: false, ...quoting });
}

/**
 * The files in a run's folder that are generated from its result, not kept in the store. The summary comes
 * first.
 */
export const DESCRIBING_FILES = new Map<
  string,
  (result: RunResult, relocate?: Relocate) => string | Promise<string>
>([
  ["summary.json", summaryText],
  ["report.html", renderReport],
  ["experiment.lock.yaml", lockText],
]);

export function filesOf({ files }: RunResult): string[] {
  return [...DESCRIBING_FILES.keys(), ...Object.keys(files)];
}
