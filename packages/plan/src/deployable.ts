import { type Experiment, InputError } from "@foldfarm/core";
import { isImported } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { blendMembers, type Blended } from "./blend.ts";
import { type FinishedMember, savedBytesOf, withBases } from "./finished-member.ts";
import type { Scope } from "./scope.ts";

type Cost = NonNullable<Experiment["deployable"]>;

/** The models' median time may take this share of the cap. The rest is for features, blending and slower calls. */
const SHARE_OF_TIME_FOR_MODELS = 0.3;
const MEGABYTE = 2 ** 20;

async function costOf(member: FinishedMember, { farm }: Scope): Promise<Cost | undefined> {
  const entry = await member.describe(0);
  if (isImported(entry) || !entry.portable || entry.text?.embeddings) return undefined;
  const text = entry.text && { encoder: entry.text.encoders[0] };
  const models = member.models!;
  const { model, transforms } = models[0].blobs;
  const timed = await farm.need(createJob("time", {}, { model, transforms, table: member.table!, text }));
  const { own, shared } = savedBytesOf(member);
  return {
    megabytes:
      (own + shared + new Set(entry.text?.encoders).size * (timed.facts.encoderBytes ?? 0)) / MEGABYTE,
    milliseconds: (models.length * timed.facts.milliseconds) / SHARE_OF_TIME_FOR_MODELS,
  };
}

/** The best blend within the caps on size and time. Its cross-fitted score repeats the choice of members in each fold. */
export async function blendDeployable(whole: Blended, caps: Cost, scope: Scope): Promise<Blended> {
  const all = withBases(whole.members);
  const costs = new Map(
    await Promise.all(all.map(async (member) => [member, await costOf(member, scope)] as const)),
  );
  const total = (chosen: readonly FinishedMember[], kind: keyof Cost) =>
    withBases(chosen).reduce((sum, member) => sum + (costs.get(member)?.[kind] ?? Infinity), 0);
  const kinds = ["megabytes", "milliseconds"] as const;
  const fitting = whole.members.filter((member) =>
    kinds.every((kind) => total([member], kind) <= caps[kind]),
  );
  if (fitting.length > 0) {
    const blended = await blendMembers(fitting, scope, {
      limits: kinds.map((kind) => caps[kind]),
      costs: Object.fromEntries(
        withBases(fitting).map((each) => [each.name, kinds.map((kind) => costs.get(each)![kind])]),
      ),
      needs: Object.fromEntries(
        fitting.map((each) => [each.name, withBases([each]).map(({ name }) => name)]),
      ),
    });
    const megabytes = total(
      blended.used.map(({ member }) => member),
      "megabytes",
    );
    const score = whole.shard.facts.score.crossFitted.toPrecision(5);
    scope.farm.note(
      `The deployable blend's models take up to ${megabytes.toFixed(1)} MB. Without the caps, the score is ${score}.`,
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
