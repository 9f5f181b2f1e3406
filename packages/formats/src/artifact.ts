import { type Finding, type FoldSettings, InputError, type Task } from "@foldfarm/core";
import type { Blend, BlendResult } from "@foldfarm/ensemble";
import type { Hash } from "./hash.ts";
import type { Engine, Training } from "./training.ts";
import { checkFormat } from "./versions.ts";

const suffixed = (stem: string, name?: string): string => (name === undefined ? stem : `${stem}_${name}`);

/** Paths in a run's folder. A test file's `name` is absent when it is the only one. */
export const artifactPaths = {
  folder: "artifact",
  manifest: "artifact/manifest.json",
  oof: "artifact/oof.parquet",
  /** The `ScoredRows` of the OOF predictions. Artifacts of release 0.1.0 have none. */
  scored: "artifact/scored.cbor",
  /** The training table's rows that `oof` is for. Absent if it is for all of them. */
  rows: "artifact/rows.parquet",
  test: (name?: string): string => `artifact/${suffixed("test", name)}.parquet`,
  /** Models and layouts, in CBOR, named by their hashes. */
  blob: (hash: Hash): string => `artifact/models/${hash}.cbor`,
  submission: (name?: string): string => `${suffixed("submission", name)}.csv`,
  review: (name?: string): string => `${suffixed("review", name)}.csv`,
  folds: "folds.csv",
  memberOof: (member: string): string => `members/oof_${member}.parquet`,
  memberTest: (member: string, name?: string): string =>
    `members/test_${member}${name === undefined ? "" : `.${name}`}.parquet`,
};

/** Makes a user's text safe to use in a file name on any operating system. */
export function safeFileName(text: string): string {
  return text.replace(/[^\p{L}\p{N}_-]/gu, "_").slice(0, 60);
}

export type SubmissionColumn = {
  readonly name: string;
  /**
   * What must be written exactly as the sample submission spells it, even if a spreadsheet would run it as a
   * formula: the column's name, or its cells too.
   */
  readonly verbatim?: "name" | "all";
} & (
  | { readonly holds: "id" | "label" }
  /** The likeliest labels, joined by spaces. */
  | { readonly holds: "ranking"; readonly listed: number }
  /** A class's probability or a regression value, or its standard deviation. */
  | { readonly holds: "value" | "sigma"; readonly output: number }
);
export type SubmissionForm = readonly SubmissionColumn[];

/** Where an imported artifact came from. */
export interface Lineage {
  readonly metric: string;
  readonly score: number;
  readonly members: readonly { name: string; learner: string; weight: number; lineage?: Lineage }[];
}

interface MemberEntry {
  readonly name: string;
  /**
   * Its weight in the blend. 0 if it is saved only because another member stacks on it, or because the blend
   * without imports uses it.
   */
  readonly weight: number;
}

export interface TrainedEntry extends MemberEntry, Training {
  readonly seeds: readonly number[];
  /**
   * The class shares that it was trained on. Its predictions are already corrected to the training table's
   * shares.
   */
  readonly trainingPrior?: readonly number[];
  /** Whether its models predict without the engine. */
  readonly portable: boolean;
  /** The blob that says how to turn rows into its features. */
  readonly layout: Hash;
  /** Members whose predictions are further features, each with the name that its columns start with. */
  readonly stack: readonly { readonly member: string; readonly as: string }[];
  /** The blobs of its models. Its prediction is the mean of theirs, summed in this order. */
  readonly models: readonly Hash[];
  /** The blobs of fitted transforms that those models name, in the order of their first use. */
  readonly sharedTransforms?: readonly Hash[];
  /** If its models take columns made from text: each model's encoder, and the sentence model that those use. */
  readonly text?: { readonly encoders: readonly Hash[]; readonly embeddings?: Engine };
}

export interface ImportedEntry extends MemberEntry {
  readonly learner: "import";
  readonly file: string;
  readonly fileHash: Hash;
  readonly lineage?: Lineage;
}

export type ManifestMember = TrainedEntry | ImportedEntry;

export interface Manifest {
  readonly format: number;
  readonly task: Task;
  readonly metric: string;
  readonly rows: number;
  /** The training table's rows, if some were held out or had no target. `artifactPaths.rows` lists the others. */
  readonly tableRows?: number;
  /** The hash of the training rows' ids, in order. */
  readonly rowIdHash: Hash;
  readonly foldHashes: readonly Hash[];
  /** How the folds were made. Absent if they came from a file, and in artifacts of release 0.1.0. */
  readonly folds?: FoldSettings;
  /** The class shares of the training table, which every stored probability assumes. */
  readonly prior?: readonly number[];
  /** The id column's name. */
  readonly id?: string;
  readonly target: readonly string[];
  /** The columns of the Parquet files that hold predictions, in class order. */
  readonly predictionColumns: readonly string[];
  readonly tests: readonly { readonly file: string; readonly rows: number; readonly rowIdHash: Hash }[];
  readonly submission: SubmissionForm;
  /** A member comes after those that it stacks on. */
  readonly members: readonly ManifestMember[];
  /** The combiner, its weights and the decision rule. */
  readonly blend: Blend;
  readonly score: BlendResult["score"];
  /**
   * The best blend of the trained members alone. Present if `blend` uses imports, since those cannot predict
   * new rows.
   */
  readonly withoutImports?: Pick<BlendResult, "blend" | "score">;
  /** Why the blend's score may be too good, such as a likely leak. Absent from artifacts of release 0.1.0. */
  readonly findings?: readonly Finding[];
  /**
   * For each layout's hash, the blob that summarises the training columns. `predict` compares new rows with
   * it. Absent from artifacts of release 0.1.0.
   */
  readonly columnSummaries?: Readonly<Record<Hash, Hash>>;
  /** The blob that intervals and label sets come from. Absent from artifacts of release 0.1.0. */
  readonly calibration?: Hash;
  readonly libraries: Readonly<Record<string, string>>;
}

export function isImported(member: ManifestMember): member is ImportedEntry {
  return "fileHash" in member;
}

/** `place` names the artifact in a message. */
export function parseManifest(text: string, place: string): Manifest {
  let manifest: Partial<Manifest> | null = null;
  try {
    manifest = JSON.parse(text) as Partial<Manifest> | null;
  } catch {
    // Text that is not JSON is refused below, with the same message as JSON that is not a manifest.
  }
  if (typeof manifest?.format === "number") checkFormat("artifact", manifest.format, place);
  if (manifest?.blend && manifest.task && manifest.members) return manifest as Manifest;
  throw new InputError(
    `The manifest at ${place} is damaged, or is not foldfarm's. Copy the run's folder again.`,
  );
}
