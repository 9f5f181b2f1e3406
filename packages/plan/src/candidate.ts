import type { Finding, MemberSettings } from "@foldfarm/core";
import type { Engine, Hash, ManifestMember, MemberSummary, Shard } from "@foldfarm/formats";
import type { ShardOf } from "@foldfarm/jobs";

export interface Cell {
  readonly seed: number;
  readonly fold: Hash;
  readonly shard: ShardOf<"fit">;
}

/** The member on whose behalf another is trained on inner folds. */
export interface Asker {
  readonly member: string;
  readonly priority?: number;
  readonly onFit?: (shard: Shard) => void;
}

/** A member with OOF predictions, ready to be blended. */
export interface Candidate {
  readonly name: string;
  /** What gives it again, for the lock file. */
  readonly settings: MemberSettings;
  readonly summary: Pick<MemberSummary, "learner" | "seeds" | "seconds" | "selected"> & {
    readonly engine?: Engine;
  };
  readonly oof: Hash;
  /** None for an import. */
  readonly cells: readonly Cell[];
  /** The features that its cells trained on. */
  readonly table?: Hash;
  /** The members that it stacks on. */
  readonly bases: readonly Candidate[];
  /** Only for an import or an earlier run's member: the serious findings that came with it. */
  readonly findings?: readonly Finding[];
  /** Only for an earlier run's member: as in the manifest. */
  readonly columnSummaries?: Readonly<Record<Hash, Hash>>;
  /**
   * Predictions for one of `Tables.unseen`. They are made only if asked for, since most members end with no weight.
   * With a fold, they come from that fold's cells alone.
   */
  predict(unseen: number, fold?: Hash): Promise<Hash>;
  /**
   * Predictions for the rows of a fold, from models that never trained on its validation rows. A member that stacks
   * on this one trains on these in that fold. The jobs are asked for as `asker`'s. An import has only `oof`.
   */
  within?(fold: Hash, asker: Asker): Promise<Hash>;
  describe(weight: number): Promise<ManifestMember>;
}

/** The mean of its cells' validation losses. An import has none, and counts as the best. */
export function lossOf({ cells }: Candidate): number {
  return cells.reduce((sum, { shard }) => sum + (shard.facts.loss ?? 0) / cells.length, 0);
}

/** The candidates and all that they stack on, each once, and after those that it needs. */
export function withBases(candidates: readonly Candidate[]): Candidate[] {
  return [...new Set(candidates.flatMap((candidate) => [...withBases(candidate.bases), candidate]))];
}
