import { listNames } from "@foldfarm/core";
import type { Scope } from "../scope.ts";
import type { MemberScore } from "./running-blend.ts";

/** A finished member of the portfolio. */
export interface Candidate {
  readonly name: string;
  /** Undefined if it finished too late to join the running blend. */
  readonly score?: MemberScore;
  /** The size of all of its models, without what other members share. */
  readonly bytes: number;
  /** Whether another member stacks on it. */
  readonly isBase: boolean;
  readonly isVariation: boolean;
}

const MEGABYTE = 2 ** 20;
/**
 * Models are always worth keeping up to this size, or this many times the best member's. Larger ones need this much
 * weight in the running blend for each further megabyte.
 */
const BULKY = { fromBytes: 3 * MEGABYTE, timesBest: 1.5, weightAMegabyte: 0.002, mostWeight: 0.1 };

const weightOf = ({ score }: Candidate): number => score?.weight ?? 0;
const lossOf = ({ score }: Candidate): number => score?.loss ?? Number.MAX_VALUE;

/** A plain mean gives weight to every member, so these would fill the run's folder and slow its predictions. */
function bulkyOnes(candidates: readonly Candidate[]): Candidate[] {
  const best = candidates.toSorted((a, b) => lossOf(a) - lossOf(b)).at(0);
  const free = Math.max(BULKY.fromBytes, BULKY.timesBest * (best?.bytes ?? 0));
  return candidates.filter((each) => {
    const needed = (BULKY.weightAMegabyte * (each.bytes - free)) / MEGABYTE;
    return each.score && !each.isBase && weightOf(each) < Math.min(needed, BULKY.mostWeight);
  });
}

/**
 * The names of the members to leave out of the final blend: those that are large and add little, and then the least useful
 * variations, until about `most` remain. Where nothing beats chance, the leaders are only the luckiest, and keeping
 * those would flatter the score. So without `hasSignal`, only the latest variations go.
 */
export function surplusOf(
  candidates: readonly Candidate[],
  { most, hasSignal }: { most: number; hasSignal: boolean },
  { setup, farm }: Scope,
): Set<string> {
  const bulky = hasSignal && !setup.experiment.exportMembers ? bulkyOnes(candidates) : [];
  const rest = candidates.filter((each) => !bulky.includes(each));
  const optional = rest.filter(({ isBase, isVariation }) => isVariation && !isBase);
  if (hasSignal) optional.sort((a, b) => weightOf(b) - weightOf(a) || lossOf(a) - lossOf(b));
  const spare = optional.slice(Math.max(most - (rest.length - optional.length), 0));

  const namesOf = (members: readonly Candidate[]) => members.map(({ name }) => name);
  if (bulky.length > 0)
    farm.note(
      `Left out of the blend, since their models are large and add little: ${listNames(namesOf(bulky))}.`,
    );
  if (spare.length > 0)
    farm.note(
      `The portfolio trained ${candidates.length} members. The blend takes the ${rest.length - spare.length} most useful.`,
    );
  return new Set(namesOf([...bulky, ...spare]));
}
