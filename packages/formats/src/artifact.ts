import type { Task } from "@foldfarm/core";
import type { Blend, BlendResult } from "@foldfarm/ensemble";
import type { Hash } from "./hash.ts";
import type { Training } from "./jobs.ts";

/** Paths in a run's folder. */
export const artifactPaths = {
  folder: "artifact",
  manifest: "artifact/manifest.json",
  oof: "artifact/oof.parquet",
  test: (name?: string): string => `artifact/test${name === undefined ? "" : `_${name}`}.parquet`,
  /** Models and layouts, in CBOR, named by their hashes. */
  blob: (hash: Hash): string => `artifact/models/${hash}.cbor`,
};

export interface ManifestMember extends Training {
  readonly name: string;
  readonly seeds: readonly number[];
  readonly weight: number;
  /** The class shares that it was trained on. Its predictions are already corrected to the table's own. */
  readonly trainingPrior?: readonly number[];
  /** Whether its models predict without the engine. */
  readonly portable: boolean;
  /** How rows become its features. */
  readonly layout: Hash;
  /** Its prediction is their mean, summed in this order. */
  readonly models: readonly Hash[];
}

export interface Manifest {
  readonly format: number;
  readonly task: Task;
  readonly metric: string;
  readonly rows: number;
  /** Of the training rows' ids, in order. */
  readonly rowIdHash: Hash;
  readonly foldHashes: readonly Hash[];
  /** The class shares of the training table, which every stored probability assumes. */
  readonly prior?: readonly number[];
  /** The id column's name. */
  readonly id?: string;
  readonly target: readonly string[];
  /** The columns of the Parquet files that hold predictions, in class order. */
  readonly predictionColumns: readonly string[];
  readonly tests: readonly { readonly file: string; readonly rows: number; readonly rowIdHash: Hash }[];
  /** Those that the blend uses. */
  readonly members: readonly ManifestMember[];
  /** The combiner, its weights and the decision rule. */
  readonly blend: Blend;
  readonly score: BlendResult["score"];
  readonly libraries: Readonly<Record<string, string>>;
}
