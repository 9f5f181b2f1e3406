import { blendCandidates, type Blended } from "./blend.ts";
import type { Candidate } from "./candidate.ts";
import type { Scope } from "./scope.ts";

const STEPS = [
  ["rescale", "Sigma scaling"],
  ["pseudoLabel", "Pseudo-labelling"],
] as const;

const stepOf = ({ settings }: Candidate) =>
  "learner" in settings ? STEPS.findLast(([key]) => settings[key] !== undefined) : undefined;

/**
 * Members of these steps are near copies of earlier ones, so they would get some weight by chance alone. Each step
 * in turn joins only if it improves the cross-fitted score. Every member of `whole` keeps its own results.
 */
export async function blendHelpfulSteps(whole: Blended, scope: Scope): Promise<Blended> {
  const { candidates } = whole;
  const plain = candidates.filter((candidate) => !stepOf(candidate));
  if (plain.length === 0 || plain.length === candidates.length) return whole;

  let best = await blendCandidates(plain, scope);
  for (const step of STEPS.filter((each) => candidates.some((candidate) => stepOf(candidate) === each))) {
    const joined = candidates.filter(
      (candidate) => best.candidates.includes(candidate) || stepOf(candidate) === step,
    );
    const trial = await blendCandidates(joined, scope);
    const [before, after] = [best, trial].map(({ shard }) => shard.facts.score.crossFitted);
    const helps = scope.tables.train.facts.metric.higherIsBetter ? after > before : after < before;
    scope.farm.note(
      `${step[1]} takes the cross-fitted score from ${before.toPrecision(5)} to ${after.toPrecision(5)}, so it is ${helps ? "kept" : "left out"}.`,
    );
    if (helps) best = trial;
  }

  const { facts } = best.shard;
  const { members, correlation, disagreement, score } = whole.shard.facts;
  const own = new Map(facts.members.map((member) => [member.name, member]));
  return {
    candidates,
    used: best.used,
    shard: {
      ...best.shard,
      facts: {
        ...facts,
        score: { ...facts.score, bestSingle: score.bestSingle },
        members: members.map((member) => own.get(member.name) ?? { ...member, weight: 0 }),
        correlation,
        disagreement,
      },
    },
  };
}
