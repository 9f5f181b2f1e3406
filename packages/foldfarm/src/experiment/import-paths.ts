import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type Experiment, fileStem, type ImportMember, InputError, statesKindOfFolds } from "@foldfarm/core";
import { artifactPaths, parseManifest } from "@foldfarm/formats";
import { isFolder, recogniseFolder } from "@foldfarm/sources";
import { checkReadable } from "./readable.ts";

const TABLE = /\.(csv|tsv|parquet|npy)(\.gz)?$/i;
const wordPattern = (word: string) => new RegExp(`(?<=^|[_-])(?:${word})(?:[_-]|$)`, "i");
const OOF = wordPattern("oof");
const TEST = wordPattern("test");
const PREDICTIONS = wordPattern("preds?|predictions?");

/**
 * The model's name in a file name: the X of `oof_X`, `X_oof` or `X_oof_preds`, or of the same with `test` or
 * just `preds`. Undefined if the file is not of this `kind`.
 */
function modelIn(file: string, kind: RegExp): string | undefined {
  const stem = fileStem(file);
  const own = [OOF, TEST, PREDICTIONS].find((word) => word.test(stem));
  if (!TABLE.test(file) || own === undefined || (own === OOF) !== (kind === OOF)) return undefined;
  return stem.replace(own, "").replace(PREDICTIONS, "").replace(/[_-]$/, "");
}

/** Those of `files` that hold the test predictions to go with an OOF file: `test_X`, or `test_X.name` for one of several. */
function testFilesFor(oof: string, files: readonly string[]): string[] {
  const model = modelIn(oof, OOF);
  const twin = basename(oof).replace(OOF, (word) => word.replace(/oof/i, "test"));
  const isTwin = (file: string) => basename(file).toLowerCase() === twin.toLowerCase();
  const matches = files.filter((file) => {
    const own = modelIn(file, TEST);
    return model !== undefined && (own === model || own?.startsWith(`${model}.`) === true);
  });
  // A test table uses the first file that fits it. The exact name goes first, since `test_a.1` may belong to a model `a.1`.
  return matches.sort((a, b) => +isTwin(b) - +isTwin(a));
}

/**
 * Finds the test files of each OOF file: by name, by folder where names repeat, or else by position. No file may go to
 * two models, because their OOF scores would then not describe their test predictions.
 */
export function pairTestFiles(
  oofs: readonly string[],
  tests: readonly string[],
  areInOrder = true,
): (readonly string[])[] {
  if (oofs.length === 1 || tests.length === 0) return oofs.map(() => tests);
  const byName = oofs.map((oof) => [
    ...new Set([...testFilesFor(oof, tests), ...tests.filter((test) => fileStem(test) === fileStem(oof))]),
  ]);
  const byFolder = byName.map((own, at) => own.filter((test) => dirname(test) === dirname(oofs[at])));
  const byPlace = oofs.map((_, at) => tests.slice(at, at + 1));
  const usesAll = (pairs: string[][]) => new Set(pairs.flat()).size === new Set(tests).size;
  const isClear = (pairs: string[][]) => {
    const firsts = pairs.flatMap((own) => own.slice(0, 1));
    return (firsts.length === oofs.length || usesAll(pairs)) && new Set(firsts).size === firsts.length;
  };
  const namesAllow =
    areInOrder &&
    tests.length === oofs.length &&
    byName.every((own, at) => own.length === 0 || own.includes(tests[at]));
  const pairs = [byName, byFolder, ...(namesAllow ? [byPlace] : [])].find(isClear);
  if (pairs) return pairs;
  throw new InputError(
    "Cannot tell which file of test predictions goes with which OOF file. Name them oof_X and test_X, or list both kinds in one order.",
  );
}

async function expand(member: ImportMember): Promise<ImportMember[]> {
  const folder = member.import;
  if (!(await isFolder(folder))) return [member];

  const { ArtifactFolder } = await import("@foldfarm/serving");
  if (ArtifactFolder.find(folder) !== undefined) {
    const artifact = await ArtifactFolder.open(folder);
    const name =
      member.name ?? basename(basename(folder) === artifactPaths.folder ? dirname(folder) : folder);
    const own = artifact.manifest.tests.map(({ file }) =>
      artifact.path(`${artifactPaths.folder}/${basename(file)}`),
    );
    const test = member.test.length > 0 ? member.test : own;
    return [
      {
        ...member,
        name,
        import: artifact.path(artifactPaths.oof),
        manifest: artifact.path(artifactPaths.manifest),
        test,
      },
    ];
  }

  const files = (await readdir(folder)).sort().map((file) => join(folder, file));
  const oofs = files.filter((file) => modelIn(file, OOF) !== undefined);
  if (oofs.length === 0) {
    throw new InputError(
      `${JSON.stringify(folder)} is not a run's folder, and has no file named like oof_X.csv. Name the OOF file itself.`,
    );
  }
  const given = pairTestFiles(oofs, member.test, false);
  return oofs.map((oof, at) => ({
    ...member,
    name: member.name && (oofs.length > 1 ? `${member.name}.${modelIn(oof, OOF)}` : member.name),
    import: oof,
    test: [...new Set([...given[at], ...testFilesFor(oof, files)])],
  }));
}

/**
 * If an experiment only imports and states no kind of folds, it takes the grouped or forward folds of the
 * first imported run's folder.
 */
async function foldsOfArtifact({
  members = [],
  portfolio,
  folds,
}: Experiment): Promise<Experiment["folds"] | undefined> {
  const path = members.map((member) => ("import" in member ? member.manifest : undefined)).find(Boolean);
  if (!path || portfolio || statesKindOfFolds(folds) || members.some((member) => "learner" in member))
    return undefined;
  await checkReadable(path);
  const theirs = parseManifest(await readFile(path, "utf8"), path).folds;
  return theirs && !theirs.shuffle ? { ...theirs, holdout: undefined } : undefined;
}

/** The experiment with each imported folder replaced by the files in it. */
export async function expandImports(experiment: Experiment): Promise<Experiment> {
  const expanded = experiment.members?.map(async (member) =>
    "import" in member ? expand(member) : [member],
  );
  const members = expanded && (await Promise.all(expanded)).flat();
  return {
    ...experiment,
    members,
    folds: (await foldsOfArtifact({ ...experiment, members })) ?? experiment.folds,
  };
}

/** Fills in `data.folders` with the present files of each folder that is given as a table. */
export async function listFolders(experiment: Experiment): Promise<Experiment> {
  const { train, test } = experiment.data;
  const folders = [];
  for (const path of new Set([train, ...(typeof test === "string" ? [test] : Object.values(test))])) {
    if (await isFolder(path)) folders.push({ path, files: [...(await recogniseFolder(path)).folder.files] });
  }
  return { ...experiment, data: { ...experiment.data, folders: folders.length > 0 ? folders : undefined } };
}
