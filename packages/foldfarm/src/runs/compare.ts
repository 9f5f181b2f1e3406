import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { type ComparedFiles, comparedFiles, compareRuns, type ComparisonRequest } from "@foldfarm/comparison";
import { type Experiment, fileName, InputError, messageOf } from "@foldfarm/core";
import { artifactPaths, type Comparison, type Hash, type Summary } from "@foldfarm/formats";
import { comparisonRequest, type DescribedRun, mapPaths, namedPaths } from "@foldfarm/plan";
import { upgradeExperiment, upgradeSummary } from "@foldfarm/store";
import { parse } from "yaml";
import { type RunLookup, withRunFolder } from "./find-run.ts";

export interface CompareOptions extends Pick<ComparisonRequest, "metric">, RunLookup {
  /** What the verdict calls the two runs. By default, they are called as they were given. */
  readonly labels?: readonly [string, string];
}

async function describeFolder(folder: string, label: string): Promise<DescribedRun> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), "utf8");
  // A lock's paths start at its folder. They are shown from here, as the user would type them.
  const fromHere = (path: string): string => {
    const short = relative(".", resolve(folder, path));
    return short.startsWith("..") ? resolve(folder, path) : short;
  };
  try {
    const { inputs = [], ...summary } = JSON.parse(await read("summary.json")) as Summary & {
      inputs?: { file: string; hash: Hash }[];
    };
    const lock = mapPaths(
      upgradeExperiment(parse(await read("experiment.lock.yaml")) as Experiment),
      fromHere,
    );
    return {
      label,
      summary: upgradeSummary(summary),
      lock,
      inputs: namedPaths(lock).flatMap((path, at) =>
        inputs.at(at)?.file === fileName(path) ? [{ path, hash: inputs[at].hash }] : [],
      ),
    };
  } catch (error) {
    throw new InputError(
      `Cannot read the summary.json and experiment.lock.yaml of ${JSON.stringify(label)}: ${messageOf(error)}. ` +
        "Name the whole of the run's --out folder, or give the run's id.",
    );
  }
}

function filesIn(folder: string): ComparedFiles {
  const files = comparedFiles((file) => join(folder, file));
  return existsSync(files.scored!) ? files : { ...files, scored: undefined };
}

export function compareTwo(a: string, b: string, options: CompareOptions): Promise<Comparison> {
  const lookup = { ...options, only: [artifactPaths.manifest, artifactPaths.oof, artifactPaths.scored] };
  return withRunFolder(a, lookup, (first) =>
    withRunFolder(b, lookup, async (second) => {
      const labels = options.labels ?? [a, b];
      const runs = [await describeFolder(first, labels[0]), await describeFolder(second, labels[1])] as const;
      return compareRuns(comparisonRequest(runs, options.metric), [filesIn(first), filesIn(second)]);
    }),
  );
}
