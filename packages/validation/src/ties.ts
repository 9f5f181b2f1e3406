import { type FoldSources, readGroups, type Target } from "@foldfarm/core";
import type { Blobs, FoldColumns, Ties } from "@foldfarm/formats";

/** The target with each row's group and time, as far as the folds go by those. */
export function tiedTarget(target: Target, { together, time }: FoldSources): Target {
  return {
    ...target,
    ...(together && { groups: readGroups(together).ids }),
    ...(time?.kind === "numeric" && { times: time.values }),
  };
}

export async function withTies(target: Target, { groups, times }: Ties, blobs: Blobs): Promise<Target> {
  return tiedTarget(target, {
    together: groups === undefined ? undefined : (await blobs.read<FoldColumns>(groups))[0],
    time: times === undefined ? undefined : (await blobs.read<FoldColumns>(times)).at(-1),
  });
}
