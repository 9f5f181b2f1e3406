import type { Farm } from "./farm.ts";

/** A farm that also knows how many of its slots the plan's unfinished jobs leave free. */
export interface CountingFarm extends Farm {
  /** Like the clock, this may decide only when work is done, and never a result. */
  spareSlots(): number;
}

export function countingJobs(farm: Farm): CountingFarm {
  const byMember = new Map<string | undefined, Set<object>>();
  let unfinished = 0;
  return {
    ...farm,
    need(job, scheduling) {
      const member = scheduling?.place?.member;
      const own = byMember.get(member) ?? new Set();
      const call = {};
      byMember.set(member, own.add(call));
      unfinished++;
      return farm.need(job, scheduling).finally(() => (unfinished -= Number(own.delete(call))));
    },
    abandon(member, why) {
      unfinished -= byMember.get(member)?.size ?? 0;
      byMember.get(member)?.clear();
      farm.abandon(member, why);
    },
    spareSlots: () => farm.clock.slots() - unfinished,
  };
}
