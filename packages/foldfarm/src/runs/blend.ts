import { basename, resolve, sep } from "node:path";
import { type Experiment, InputError, parseExperiment } from "@foldfarm/core";
import type { Summary } from "@foldfarm/formats";
import { blendOfRuns } from "@foldfarm/plan";
import { expandImports, pairTestFiles } from "../experiment/import-paths.ts";
import { checkReadable } from "../experiment/readable.ts";
import { chooseRuns } from "./blend-runs.ts";
import { runExperiment, runOnFarm, type RunOptions } from "./run.ts";

/** What to blend: earlier runs, or prediction files with their training table. */
export interface BlendRequest {
  /** Finished runs on the same rows, each as its folder, name or id. */
  readonly runs?: readonly string[];
  /**
   * Blend every finished run on the newest run's rows, except members with a likely leak or another kind of
   * folds.
   */
  readonly all?: boolean;
  /** Runs to leave out, or members, each as `NAME` or `RUN/NAME`. */
  readonly except?: readonly string[];
  readonly train?: string;
  readonly target?: string;
  /** The positive class of a binary target. */
  readonly positive?: string;
  readonly id?: string;
  /** The encoding of the text files, if it is not UTF-8. */
  readonly encoding?: string;
  /** OOF files, folders of `oof_X` and `test_X` files, or runs' folders. */
  readonly oof?: readonly string[];
  /** Test predictions: one for each of `oof` in order, or named after them. */
  readonly pred?: readonly string[];
  /**
   * The tables to predict. By default, the first run's, or the rows of the first file of test predictions.
   */
  readonly test?: readonly string[];
  readonly sampleSubmission?: string;
  readonly metric?: string;
  readonly folds?: number;
  readonly holds?: "probabilities" | "ranks" | "logits";
  /** Those of `oof` to accept however good or bad they look. */
  readonly vouch?: readonly string[];
}

const absolute = (paths: readonly string[] = []): string[] => paths.map((path) => resolve(path));

function importsOf({ oof, pred, holds }: BlendRequest): object[] {
  const oofs = absolute(oof);
  const tests = pairTestFiles(oofs, absolute(pred));
  return oofs.map((path, at) => ({ import: path, test: tests[at], holds }));
}

/**
 * Marks the imports that `vouch` names. Folders are expanded first, so that the user can vouch for a whole
 * folder or for one file in it.
 */
async function withVouched(experiment: Experiment, { vouch }: BlendRequest): Promise<Experiment> {
  const expanded = await expandImports(experiment);
  const members = expanded.members!.map((member) => ({ ...member }));
  for (const path of absolute(vouch)) {
    const named = members.filter(
      (member) => "import" in member && (member.import + sep).startsWith(path + sep),
    );
    if (named.length === 0)
      throw new InputError(`--vouch names ${JSON.stringify(path)}, which is not imported. Name an OOF file.`);
    for (const member of named) Object.assign(member, { vouch: true });
  }
  return { ...expanded, members };
}

/**
 * Picks a file to serve as the test table. A blend needs only the test rows' ids, which a file of test
 * predictions or a sample submission has.
 */
async function standInForTest({ data }: Experiment, predictions: readonly string[]): Promise<string> {
  const { openTable } = await import("@foldfarm/data");
  const namesOf = async (path: string) => {
    await checkReadable(path);
    return (await openTable({ path, name: basename(path), encoding: data.encoding })).names.map((name) =>
      name.toLowerCase(),
    );
  };
  const id = data.id?.toLowerCase() ?? (await namesOf(data.train))[0];
  // The sample submission is preferred: prediction files without ids follow its row order, and files with ids
  // need not.
  for (const path of [data.sampleSubmission ?? [], predictions].flat())
    if ((await namesOf(path)).includes(id)) return path;
  return predictions[0];
}

async function blendFiles(request: BlendRequest, options: RunOptions): Promise<Summary> {
  const { train, target, positive, id, test, sampleSubmission, metric, folds } = request;
  if (request.except?.length)
    throw new InputError("--except leaves out earlier runs or their members. Give --all or --runs too.");
  if (train === undefined || target === undefined || !request.oof?.length) {
    throw new InputError(
      "There is nothing to blend. Give --runs, --all, or each of --train, --target and --oof.",
    );
  }
  const experiment = await withVouched(
    parseExperiment({
      data: {
        train: resolve(train),
        target,
        positive,
        id,
        encoding: request.encoding,
        test: absolute(test),
        sampleSubmission: sampleSubmission && resolve(sampleSubmission),
      },
      metric,
      folds: { count: folds },
      members: importsOf(request),
    }),
    request,
  );
  const sides = experiment.members!.map((member) => ("import" in member ? member.test : []));
  const wantsSubmission = request.pred?.length || sides.every((files) => files.length > 0);
  const rows =
    test?.length || !wantsSubmission
      ? experiment.data.test
      : [await standInForTest(experiment, sides.flat())];
  return runExperiment({ ...experiment, data: { ...experiment.data, test: rows } }, options);
}

/** The blend of earlier runs, with the request's own metric, test files and imports. */
function experimentOver(
  base: ReturnType<typeof blendOfRuns>["experiment"],
  request: BlendRequest,
): Experiment {
  const { test, sampleSubmission, metric = base.metric, positive = base.data.positive } = request;
  const data = {
    ...base.data,
    positive,
    ...(test?.length && { test: absolute(test), sampleSubmission: undefined }),
    ...(sampleSubmission && { sampleSubmission: resolve(sampleSubmission) }),
  };
  const ensemble = metric === base.metric ? base.ensemble : undefined;
  return parseExperiment({
    ...base,
    data,
    metric,
    ensemble,
    members: [...base.members!, ...importsOf(request)],
  });
}

/** Blends predictions that exist already. Nothing trains. */
export function blendPredictions(request: BlendRequest, options: RunOptions): Promise<Summary> {
  if (!request.all && !request.runs) return blendFiles(request, options);
  if ([request.train, request.target, request.id, request.folds].some((given) => given !== undefined)) {
    throw new InputError(
      "Earlier runs bring their own table and folds. Leave out --train, --target, --id and --folds.",
    );
  }
  return runOnFarm(options, async (client) => {
    const runs = await chooseRuns(client, request, options);
    const results = await Promise.all(runs.map(({ run }) => client.result(run)));
    const { experiment: base, uploads } = blendOfRuns(runs, results);
    const experiment = await withVouched(experimentOver(base, request), request);
    // Files that the request names, or that its folders hold, may have changed since that run read them.
    const replaced = [
      ...absolute([request.test ?? [], request.sampleSubmission ?? []].flat()),
      ...experiment.members!.flatMap((member) =>
        "import" in member ? [member.import, member.manifest, ...member.test] : [],
      ),
    ];
    return { experiment, uploaded: uploads.filter(({ path }) => !replaced.includes(path)) };
  });
}
