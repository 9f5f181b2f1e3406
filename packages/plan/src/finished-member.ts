import type { Finding, MemberSettings } from "@foldfarm/core";
import type { Engine, Hash, ManifestMember, MemberSummary, Shard } from "@foldfarm/formats";
import type { Parts, ShardOf } from "@foldfarm/jobs";

export interface Cell {
  readonly seed: number;
  readonly fold: Hash;
  readonly shard: ShardOf<"fit">;
}

/** A stacked member, whose bases are trained on inner folds for it. Those jobs count as its own. */
export interface InnerFitOwner {
  readonly member: string;
  readonly priority?: number;
  readonly onFit?: (shard: Shard) => void;
}

/** A member with OOF predictions, ready to be blended. */
export interface FinishedMember {
  readonly name: string;
  /** The settings that reproduce it, for the lock file. */
  readonly settings: MemberSettings;
  readonly summary: Pick<MemberSummary, "learner" | "seeds" | "seconds" | "selected"> & {
    readonly engine?: Engine;
  };
  readonly oof: Hash;
  /** Empty for an import. */
  readonly cells: readonly Cell[];
  /** The fits whose models predict unseen rows, each once. Absent for an import. */
  readonly models?: readonly ShardOf<"fit">[];
  /** The features that its cells trained on. */
  readonly table?: Hash;
  /** The members that it stacks on. */
  readonly bases: readonly FinishedMember[];
  /** Only for an import, an earlier run's member, or one with recipes of its own: the serious findings that came with it. */
  readonly findings?: readonly Finding[];
  /** Only for a member with a table of its own: summaries of its columns, by layout, as the manifest keeps them. */
  readonly columnSummaries?: Readonly<Record<Hash, Hash>>;
  /**
   * Predictions for one of `Tables.unseen`. They are made only if asked for, since most members end with no weight.
   * With a fold, they come from that fold's cells alone.
   */
  predict(unseen: number, fold?: Hash): Promise<Hash>;
  /**
   * Predictions for the rows of a fold, from models that never trained on its validation rows. A member that stacks
   * on this one trains on these in that fold. An import cannot make them, and has only `oof`.
   */
  innerPredictions?(fold: Hash, owner: InnerFitOwner): Promise<Hash>;
  describe(weight: number): Promise<ManifestMember>;
}

export function partsOf(cells: readonly Cell[]): Parts {
  return cells.map(({ shard, fold }) => ({ predictions: shard.blobs.oof, fold }));
}

/** The mean of a member's cells' validation losses. An import has none, and counts as the best. */
export function lossOf({ cells }: FinishedMember): number {
  return cells.reduce((sum, { shard }) => sum + (shard.facts.loss ?? 0) / cells.length, 0);
}

/** The size of the models that a member would save. `shared` is that of the transforms which other members may have too. */
export function savedBytesOf({ models = [] }: FinishedMember): { own: number; shared: number } {
  const bytes = { own: 0, shared: 0 };
  for (const { blobs, facts } of models) {
    bytes.own += facts.modelBytes;
    bytes[blobs.transforms === undefined ? "own" : "shared"] += facts.transformBytes ?? 0;
  }
  return bytes;
}

/** These members and all that they stack on, each listed once. A base comes before the members that need it. */
export function withBases(members: readonly FinishedMember[]): FinishedMember[] {
  return [...new Set(members.flatMap((member) => [...withBases(member.bases), member]))];
}
