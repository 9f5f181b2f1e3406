import { dirname, resolve } from "node:path";
import { type Experiment, type ExperimentInput, InputError, parseExperiment } from "@foldfarm/core";
import { mapPaths } from "@foldfarm/plan";
import { expandImports, listFolders } from "./import-paths.ts";
import { checkReadable } from "./readable.ts";
import { readYamlFile } from "./yaml-file.ts";

/** The experiment settings that command-line flags can give. */
export interface ExperimentFlags {
  readonly train?: string;
  readonly target?: string;
  readonly positive?: string;
  readonly test?: string[];
  readonly id?: string;
  readonly table?: readonly { readonly file: string }[];
  readonly moment?: string | false;
  readonly encoding?: string;
  readonly metric?: string;
  readonly folds?: number;
  readonly group?: string;
  readonly time?: string;
  readonly gap?: string;
  readonly shuffle?: boolean;
  readonly seeds?: number;
  readonly learners?: string[];
  readonly import?: string[];
  readonly budget?: string;
  readonly embeddings?: string;
  readonly sampleSubmission?: string;
  readonly dataDir?: string;
}

type Mapping = Record<string, unknown>;
/** Room for the lock file of a sweep with the most members allowed. */
const MOST_EXPERIMENT_BYTES = 8 * 2 ** 20;

const isMapping = (value: unknown): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);

async function readExperimentFile(path: string): Promise<Mapping> {
  if (/\.(csv|tsv|jsonl|ndjson|parquet|feather|xlsx|npy|gz)$/i.test(path)) {
    throw new InputError(
      `${JSON.stringify(path)} is a table, and an experiment file was expected. Give it as --train.`,
    );
  }
  await checkReadable(path, MOST_EXPERIMENT_BYTES);
  const value = await readYamlFile(path);
  if (isMapping(value)) return value;
  throw new InputError(
    `${JSON.stringify(path)} holds no experiment. Start it with "data: { train: …, target: … }".`,
  );
}

/**
 * Returns `base` with the defined values of `changes` applied. If `base` is not a mapping, it is returned
 * unchanged for the schema to refuse.
 */
function override(base: unknown, changes: Mapping): unknown {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return base === undefined || isMapping(base) ? { ...base, ...Object.fromEntries(given) } : base;
}

/** The members and the portfolio after applying --learners, --seeds and --import. */
export function membersUnder(
  stated: Experiment,
  flags: ExperimentFlags,
): Pick<ExperimentInput, "members" | "portfolio"> {
  const { learners, seeds, import: imports = [] } = flags;
  const narrowsPortfolio = learners !== undefined && stated.budget !== undefined;
  const replaced = learners && (narrowsPortfolio ? [] : learners.map((learner) => ({ learner })));
  const kept = (stated.members ?? []).filter((member) => !replaced || !("learner" in member));
  const members = [...(replaced ?? []), ...kept, ...imports.map((path) => ({ import: resolve(path) }))].map(
    (member) => ("learner" in member ? override(member, { seeds }) : member),
  ) as ExperimentInput["members"] & object;
  const hasPortfolio = narrowsPortfolio || (!learners && (stated.portfolio !== undefined || !stated.members));
  return {
    members: members.length > 0 ? members : undefined,
    portfolio: hasPortfolio ? (override(stated.portfolio, { learners, seeds }) as object) : undefined,
  };
}

/** Checks an experiment, makes its paths absolute from `folder`, and finds the files in the folders that it names. */
export async function settleExperiment(value: unknown, folder: string): Promise<Experiment> {
  return expandImports(await listFolders(mapPaths(parseExperiment(value), (path) => resolve(folder, path))));
}

/** Reads the experiment file, if there is one, and applies the flags over it. */
export async function loadExperiment(file: string | undefined, flags: ExperimentFlags): Promise<Experiment> {
  if (file === undefined && (flags.train === undefined || flags.target === undefined)) {
    throw new InputError("There is nothing to run. Give an experiment file, or both --train and --target.");
  }
  const stated = file === undefined ? {} : await readExperimentFile(file);
  const { train, test, sampleSubmission, target, positive, id, metric, budget, folds, dataDir } = flags;
  const { group, time, gap, shuffle, encoding, moment } = flags;
  const paths = {
    train: train && resolve(train),
    test: test?.map((path) => resolve(path)),
    sampleSubmission: sampleSubmission && resolve(sampleSubmission),
    tables: flags.table?.map((table) => ({ ...table, file: resolve(table.file) })),
  };
  const parsed = parseExperiment(
    override(stated, {
      data: override(stated.data, { ...paths, target, positive, id, encoding, moment }),
      folds: override(stated.folds, { count: folds, group, time, gap, shuffle }),
      metric,
      budget,
      embeddings: flags.embeddings,
    }),
  );
  return settleExperiment({ ...parsed, ...membersUnder(parsed, flags) }, dataDir ?? dirname(file ?? "."));
}
