import { type Experiment, InputError } from "@foldfarm/core";
import type { Hash, Submission } from "@foldfarm/formats";

export interface TestFile {
  /** What its outputs are called. Absent when it is the only one and the user gave no name. */
  readonly name?: string;
  readonly path: string;
}

/** A client may be on any system, so either slash ends a folder. */
export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function testFiles({ data: { test } }: Experiment): TestFile[] {
  if (typeof test === "string") return [{ path: test }];
  if (Array.isArray(test) && test.length === 1) return [{ path: test[0] }];
  const named = Array.isArray(test)
    ? test.map((path) => [fileName(path).replace(/\.\w+(\.gz)?$/i, ""), path])
    : Object.entries(test);
  // A name becomes part of a file's, on any system.
  const files = named.map(([name, path]) => ({ name: name.replace(/[^\p{L}\p{N}_.-]/gu, "_").slice(0, 80), path }));
  if (new Set(files.map(({ name }) => name.toLowerCase())).size === files.length) return files;
  throw new InputError(
    'Two test files would give outputs of one name. Name them, as in "test: { early: a/test.csv, late: b/test.csv }".',
  );
}

/** The experiment with each path that it names replaced. */
export function mapPaths(experiment: Experiment, map: (path: string) => string): Experiment {
  const { train, test } = experiment.data;
  const tests =
    typeof test === "string"
      ? map(test)
      : Array.isArray(test)
        ? test.map((path) => map(path))
        : Object.fromEntries(Object.entries(test).map(([name, path]) => [name, map(path)]));
  return { ...experiment, data: { ...experiment.data, train: map(train), test: tests } };
}

export function pathsOf(experiment: Experiment): string[] {
  const paths = new Set<string>();
  mapPaths(experiment, (path) => (paths.add(path), path));
  return [...paths];
}

export function uploadOf({ uploads }: Submission, path: string): Hash {
  const upload = uploads.find((file) => file.path === path);
  if (upload) return upload.blob;
  throw new InputError(`The experiment names ${JSON.stringify(path)}, which was not uploaded. Add it to "uploads".`);
}
