import { type FoldSources, readGroups, type Target } from "@foldfarm/core";

/** Adds each row's group and time to the target, if the folds use them. */
export function tiedTarget(target: Target, { together, time }: FoldSources): Target {
  return {
    ...target,
    ...(together && { groups: readGroups(together).ids }),
    ...(time?.kind === "numeric" && { times: time.values }),
  };
}
