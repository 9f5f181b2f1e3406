import { type FoldSources, readGroups, type Target } from "@foldfarm/core";

/** The target with each row's group and time, as far as the folds go by those. */
export function tiedTarget(target: Target, { together, time }: FoldSources): Target {
  return {
    ...target,
    ...(together && { groups: readGroups(together).ids }),
    ...(time?.kind === "numeric" && { times: time.values }),
  };
}
