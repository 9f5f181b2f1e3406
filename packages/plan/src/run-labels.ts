/** A member of an earlier run is called `LABEL/NAME` in the run that blends it. This file chooses the labels. */
import type { RunSetup } from "@foldfarm/formats";

/** The earlier run's name. Its id is added if another of the blended runs has that name, and stands in if it has none. */
export function labelOf(run: string, { earlier = {} }: RunSetup): string {
  const name = earlier[run].annotation?.name;
  if (name === undefined) return run;
  const isTaken = Object.entries(earlier).some(
    ([id, { annotation }]) => id !== run && (annotation?.name ?? id) === name,
  );
  return isTaken ? `${name}@${run}` : name;
}

/** A member's name with each run's id in place of its label. Unlike the name, this survives renaming a run. */
export function withRunIds(member: string, setup: RunSetup): string {
  for (const [run, earlier] of Object.entries(setup.earlier ?? {})) {
    const prefix = `${labelOf(run, setup)}/`;
    if (member.startsWith(prefix)) return `${run}/${withRunIds(member.slice(prefix.length), earlier)}`;
  }
  return member;
}
