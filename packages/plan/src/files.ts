import {
  type Experiment,
  fileName,
  fileStem,
  InputError,
  type MemberSettings,
  type TestPaths,
} from "@foldfarm/core";
import { type Hash, hashJson, type InputFile, safeFileName, type RunSetup } from "@foldfarm/formats";

export interface TestFile {
  /** The name in its output files. Absent if there is one test file and the user did not name it. */
  readonly name?: string;
  readonly path: string;
}

export function testFiles({ data: { test } }: Experiment): TestFile[] {
  if (typeof test === "string") return [{ path: test }];
  if (Array.isArray(test) && test.length === 1) return [{ path: test[0] }];
  const named = Array.isArray(test) ? test.map((path) => [fileStem(path), path]) : Object.entries(test);
  const files = named.map(([name, path]) => ({ name: safeFileName(name), path }));
  if (new Set(files.map(({ name }) => name.toLowerCase())).size === files.length) return files;
  throw new InputError(
    'Two test files would give outputs of one name. Name them, as in "test: { early: a/test.csv, late: b/test.csv }".',
  );
}

type PathMap = (path: string) => string;

function mapTests(test: TestPaths, map: PathMap): TestPaths {
  if (typeof test === "string") return map(test);
  if (Array.isArray(test)) return test.map((path) => map(path));
  return Object.fromEntries(Object.entries(test).map(([name, path]) => [name, map(path)]));
}

function mapMember(member: MemberSettings, map: PathMap): MemberSettings {
  if (!("import" in member)) return member;
  const { test, manifest } = member;
  return {
    ...member,
    import: map(member.import),
    test: test.map((path) => map(path)),
    manifest: manifest && map(manifest),
  };
}

/** The experiment with each path that it names replaced. */
export function mapPaths(experiment: Experiment, map: PathMap): Experiment {
  const { data, folds, members } = experiment;
  const { train, test, sampleSubmission, reference, tables, folders } = data;
  return {
    ...experiment,
    data: {
      ...data,
      train: map(train),
      test: mapTests(test, map),
      sampleSubmission: sampleSubmission && map(sampleSubmission),
      reference: reference && { ...reference, file: map(reference.file) },
      tables: tables?.map((table) => ({ ...table, file: map(table.file) })),
      folders: folders?.map(({ path, files }) => ({ path: map(path), files })),
    },
    folds: { ...folds, file: folds.file && map(folds.file) },
    members: members?.map((member) => mapMember(member, map)),
  };
}

/** The path of one of the files in `data.folders`, which are listed relative to the folder's parent. */
export function besideFolder(folder: string, file: string): string {
  return folder.slice(0, folder.length - fileName(folder).length) + file;
}

/** The files and folders that the experiment names, each once, in a fixed order. */
export function namedPaths(experiment: Experiment): string[] {
  const paths = new Set<string>();
  mapPaths(experiment, (path) => (paths.add(path), path));
  return [...paths];
}

/** Every file that the experiment needs. */
export function pathsOf(experiment: Experiment): string[] {
  const paths = new Set(namedPaths(experiment));
  for (const { path, files } of experiment.data.folders ?? []) {
    paths.delete(path);
    for (const file of files) paths.add(besideFolder(path, file));
  }
  return [...paths];
}

/** Each path that the experiment names, with the hash of its content. A folder's hash covers all of its files. */
export function inputFilesOf(experiment: Experiment, uploads: RunSetup["uploads"]): InputFile[] {
  const hashes = new Map(uploads.map(({ path, blob }) => [path, blob]));
  for (const { path, files } of experiment.data.folders ?? [])
    hashes.set(path, hashJson(files.map((file) => hashes.get(besideFolder(path, file)))));
  return namedPaths(experiment).flatMap((path) =>
    hashes.has(path) ? [{ path, hash: hashes.get(path)! }] : [],
  );
}

/** A folder can mean many thousands of uploads, too many to search one by one. */
const indexes = new WeakMap<RunSetup["uploads"], Map<string, Hash>>();

export function uploadOf({ uploads }: Pick<RunSetup, "uploads">, path: string): Hash {
  if (!indexes.has(uploads)) indexes.set(uploads, new Map(uploads.map(({ path, blob }) => [path, blob])));
  const blob = indexes.get(uploads)!.get(path);
  if (blob !== undefined) return blob;
  throw new InputError(
    `The experiment names ${JSON.stringify(path)}, which was not uploaded. Add it to "uploads".`,
  );
}
