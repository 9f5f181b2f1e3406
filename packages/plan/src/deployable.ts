import { type Experiment, InputError } from "@foldfarm/core";
import { createJob, isImported } from "@foldfarm/formats";
import { blendCandidates, type Blended } from "./blend.ts";
import { type Candidate, withBases } from "./candidate.ts";
import type { Scope } from "./scope.ts";

type Caps = NonNullable<Experiment["deployable"]>;

/** Each step blends every remaining contender, so their number is kept small. */
const MOST_CONTENDERS = 12;
/** Models are timed at their median. The rest of the cap is for features, blending and the slowest calls. */
const SHARE_OF_TIME_FOR_MODELS = 0.3;
const MEGABYTE = 2 ** 20;

async function costOf(candidate: Candidate, { farm }: Scope): Promise<Caps | undefined> {
  const entry = await candidate.describe(0);
  if (isImported(entry) || !entry.portable) return undefined;
  const timed = await farm.need(createJob("time", {}, { model: entry.models[0], table: candidate.table! }));
  const bytes = candidate.cells.reduce(
    (sum, { shard }) => sum + shard.facts.modelBytes / candidate.cells.length,
    0,
  );
  return {
    megabytes: (entry.models.length * bytes) / MEGABYTE,
    milliseconds: (entry.models.length * timed.facts.milliseconds) / SHARE_OF_TIME_FOR_MODELS,
  };
}

/** Adds members one at a time, the most helpful that still fits first, for as long as the score improves. */
export async function blendDeployable(whole: Blended, caps: Caps, scope: Scope): Promise<Blended> {
  const all = withBases(whole.candidates);
  const costs = new Map(
    await Promise.all(all.map(async (candidate) => [candidate, await costOf(candidate, scope)] as const)),
  );
  const total = (chosen: readonly Candidate[], kind: keyof Caps) =>
    withBases(chosen).reduce((sum, candidate) => sum + (costs.get(candidate)?.[kind] ?? Infinity), 0);
  const fits = (chosen: readonly Candidate[]) =>
    total(chosen, "megabytes") <= caps.megabytes && total(chosen, "milliseconds") <= caps.milliseconds;
  const sign = scope.tables.train.facts.metric.higherIsBetter ? 1 : -1;
  const merit = ({ shard }: Blended) => sign * shard.facts.score.crossFitted;

  const contenders = whole.candidates
    .map((candidate, index) => ({ candidate, ...whole.shard.facts.members[index] }))
    .filter(({ candidate }) => fits([candidate]))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || sign * (b.score - a.score))
    .slice(0, MOST_CONTENDERS)
    .map(({ candidate }) => candidate);

  let best: Blended | undefined;
  for (;;) {
    const chosen = best?.candidates ?? [];
    const sets = contenders
      .filter((next) => !chosen.includes(next))
      .map((next) => [...chosen, next])
      .filter(fits);
    const [leader] = (await Promise.all(sets.map((set) => blendCandidates(set, scope)))).sort(
      (a, b) => merit(b) - merit(a),
    );
    if (!leader || (best && merit(leader) <= merit(best))) break;
    best = leader;
  }
  if (best) {
    const used = best.used.map(({ candidate }) => candidate);
    const score = whole.shard.facts.score.crossFitted.toPrecision(5);
    scope.farm.note(
      `The deployable blend's models take ${total(used, "megabytes").toFixed(1)} MB. Without the caps, the score is ${score}.`,
    );
    return best;
  }
  const [cheapest] = all.toSorted((a, b) => total([a], "milliseconds") - total([b], "milliseconds"));
  const [megabytes, milliseconds] = [total([cheapest], "megabytes"), total([cheapest], "milliseconds")];
  throw new InputError(
    Number.isFinite(megabytes)
      ? `No member fits the caps. The quickest, "${cheapest.name}", needs ${megabytes.toPrecision(2)} MB and ${milliseconds.toPrecision(2)} ms. Raise them.`
      : "No member of this run predicts with npm alone. Add a built-in learner, such as gbdt.",
  );
}
