import type { RunResult } from "@foldfarm/formats";
import { stringify } from "yaml";
import { renderReport } from "./page.ts";

function lockText({ lock }: RunResult): string {
  // A data folder's many files are listed again when the lock is read.
  const unlisted = { ...lock, data: { ...lock.data, folders: undefined } };
  // Quoted, so that no name of the user's is taken for a slip of typography when it is read.
  const quoting = { defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" } as const;
  return stringify(unlisted, { aliasDuplicateObjects: false, ...quoting });
}

/** The files of a run's folder that are made from its result, and not stored. The summary comes first. */
export const DESCRIBING_FILES = new Map<string, (result: RunResult) => string | Promise<string>>([
  [
    "summary.json",
    (result) => `${JSON.stringify({ ...result.summary, files: filesOf(result) }, undefined, 2)}\n`,
  ],
  ["report.html", renderReport],
  ["experiment.lock.yaml", lockText],
]);

export function filesOf({ files }: RunResult): string[] {
  return [...DESCRIBING_FILES.keys(), ...Object.keys(files)];
}
