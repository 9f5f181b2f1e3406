import { type Experiment, InputError } from "@foldfarm/core";
import { isImported } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { blendCandidates, type Blended } from "./blend.ts";
import { type Candidate, withBases } from "./candidate.ts";
import type { Scope } from "./scope.ts";

type Cost = NonNullable<Experiment["deployable"]>;

/** Models are timed at their median. The rest of the cap is for features, blending and the slowest calls. */
const SHARE_OF_TIME_FOR_MODELS = 0.3;
const MEGABYTE = 2 ** 20;

async function costOf(candidate: Candidate, { farm }: Scope): Promise<Cost | undefined> {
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

/** The best blend within the caps. Which members it takes is one more choice that the cross-fit repeats. */
export async function blendDeployable(whole: Blended, caps: Cost, scope: Scope): Promise<Blended> {
  const all = withBases(whole.candidates);
  const costs = new Map(
    await Promise.all(all.map(async (candidate) => [candidate, await costOf(candidate, scope)] as const)),
  );
  const total = (chosen: readonly Candidate[], kind: keyof Cost) =>
    withBases(chosen).reduce((sum, candidate) => sum + (costs.get(candidate)?.[kind] ?? Infinity), 0);
  const kinds = ["megabytes", "milliseconds"] as const;
  const fitting = whole.candidates.filter((candidate) =>
    kinds.every((kind) => total([candidate], kind) <= caps[kind]),
  );
  if (fitting.length > 0) {
    const blended = await blendCandidates(fitting, scope, {
      limits: kinds.map((kind) => caps[kind]),
      costs: Object.fromEntries(
        withBases(fitting).map((each) => [each.name, kinds.map((kind) => costs.get(each)![kind])]),
      ),
      needs: Object.fromEntries(
        fitting.map((each) => [each.name, withBases([each]).map(({ name }) => name)]),
      ),
    });
    const megabytes = total(
      blended.used.map(({ candidate }) => candidate),
      "megabytes",
    );
    const score = whole.shard.facts.score.crossFitted.toPrecision(5);
    scope.farm.note(
      `The deployable blend's models take ${megabytes.toFixed(1)} MB. Without the caps, the score is ${score}.`,
    );
    return blended;
  }
  const [cheapest] = all.toSorted((a, b) => total([a], "milliseconds") - total([b], "milliseconds"));
  const [megabytes, milliseconds] = [total([cheapest], "megabytes"), total([cheapest], "milliseconds")];
  throw new InputError(
    Number.isFinite(megabytes)
      ? `No member fits the caps. The quickest, "${cheapest.name}", needs ${megabytes.toPrecision(2)} MB and ${milliseconds.toPrecision(2)} ms. Raise them.`
      : "No member of this run predicts with npm alone. Add a built-in learner, such as gbdt.",
  );
}
