import type { BlendResult, OptionalStep } from "@foldfarm/ensemble";
import type { FinishedMember } from "./finished-member.ts";
import type { Farm } from "./farm.ts";

const STEPS = [
  ["rescale", "Sigma scaling"],
  ["pseudoLabel", "Pseudo-labelling"],
] as const;

const stepOf = ({ settings }: FinishedMember) =>
  "learner" in settings ? STEPS.findLast(([key]) => settings[key] !== undefined)?.[1] : undefined;

/**
 * Members of these steps are near copies of earlier ones, so they would get some weight by chance alone. The blend
 * takes each step only if it improves the score.
 */
export function optionalSteps(members: readonly FinishedMember[]): OptionalStep[] {
  if (members.every(stepOf)) return [];
  return STEPS.map(([, name]) => ({
    name,
    members: members.filter((member) => stepOf(member) === name).map((member) => member.name),
  })).filter(({ members }) => members.length > 0);
}

export function noteOptionalSteps({ steps = [] }: BlendResult, farm: Farm): void {
  for (const { name, before, after, kept } of steps) {
    farm.note(
      `${name} takes the cross-fitted score from ${before.toPrecision(5)} to ${after.toPrecision(5)}, so it is ${kept ? "kept" : "left out"}.`,
    );
  }
}
