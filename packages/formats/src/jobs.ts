import type { ColumnSettings, EnsembleSettings, FoldSettings, Task } from "@foldfarm/core";
import type { BlendResult } from "@foldfarm/ensemble";
import type { ManifestMember } from "./artifact.ts";
import { type Hash, hashJson } from "./hash.ts";

export type Settings = Record<string, unknown>;

export interface Engine {
  readonly name: string;
  readonly version: string;
}

/** What every worker has. Its version never changes, since each built-in learner has its own. */
export const BUILT_IN_ENGINE: Engine = { name: "builtin", version: "1" };
/** Not a real engine: it routes jobs to the aggregator. */
export const AGGREGATOR_ENGINE: Engine = { name: "aggregator", version: "1" };

/** All that decides what a learner makes of a fold, besides the seed. */
export interface Training {
  readonly learner: string;
  readonly version: number;
  readonly engine: Engine;
  readonly params: Settings;
  readonly classWeight: "none" | "balanced";
  /** Learn log(1 + target), for a metric that measures errors there. */
  readonly logTarget: boolean;
}

/**
 * Every kind of job: its `params` and the blobs that are its `inputs`; then the `blobs` that it makes, and the
 * `facts`, small enough for its shard, that later planning needs.
 */
export interface JobKinds {
  /** The training file becomes features, a target and folds. */
  prepare: {
    params: { file: string; columns: ColumnSettings; recipes: Settings[]; metric?: string; folds: FoldSettings };
    inputs: { file: Hash };
    blobs: { table: Hash; target: Hash; ids: Hash; layout: Hash } & Record<`fold${number}`, Hash>;
    facts: { rows: number; columns: number; folds: number; task: Task; prior?: number[]; metric: string; notes: string[] };
  };
  /** A test file becomes the training table's columns. */
  align: {
    params: { file: string };
    inputs: { file: Hash; layout: Hash };
    blobs: { table: Hash; ids: Hash };
    facts: { rows: number; notes: string[] };
  };
  /** A cell. With `refit`, it trains on every row, and has no OOF predictions. */
  fit: {
    params: Training & { seed: number; refit?: { rounds?: number } };
    inputs: { table: Hash; target: Hash; fold?: Hash };
    blobs: { model: Hash; oof: Hash; history: Hash };
    facts: { loss?: number; rounds?: number; modelBytes: number };
  };
  predict: {
    params: { engine?: Engine };
    inputs: { model: Hash; table: Hash };
    blobs: { predictions: Hash };
    facts: Record<string, never>;
  };
  /** Cells' predictions become a member's. A part with a fold covers that fold's validation rows. */
  average: {
    params: { rows: number; outputs: number };
    inputs: { parts: { predictions: Hash; fold?: Hash }[] };
    blobs: { predictions: Hash };
    facts: Record<string, never>;
  };
  blend: {
    params: { metric: string; settings: EnsembleSettings };
    inputs: { target: Hash; folds: Hash[]; members: { name: string; oof: Hash }[] };
    blobs: { oof: Hash };
    facts: BlendResult;
  };
  /** The files that the user gets. Its blobs are named by their paths in the run's folder. */
  assemble: {
    params: { metric: string; prior?: number[]; members: ManifestMember[] } & Pick<BlendResult, "blend" | "score">;
    inputs: {
      oof: Hash;
      target: Hash;
      ids: Hash;
      layout: Hash;
      folds: Hash[];
      tests: { name?: string; ids: Hash; members: { name: string; predictions: Hash }[] }[];
    };
    blobs: Record<string, Hash>;
    facts: Record<string, never>;
  };
}
export type JobKind = keyof JobKinds;

/** Raise a kind's version whenever the same job would give another result. */
const JOB_VERSIONS: Record<JobKind, number> = {
  prepare: 1,
  align: 1,
  fit: 1,
  predict: 1,
  average: 1,
  blend: 1,
  assemble: 1,
};

export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly version: number;
  readonly params: JobKinds[Kind]["params"];
  readonly inputs: JobKinds[Kind]["inputs"];
}

export function createJob<Kind extends JobKind>(
  kind: Kind,
  params: JobKinds[Kind]["params"],
  inputs: JobKinds[Kind]["inputs"],
): Job<Kind> {
  return { kind, version: JOB_VERSIONS[kind], params, inputs };
}

/** A job's name, in the queue and in the store. */
export function jobKey(job: Job): Hash {
  return hashJson(job);
}
