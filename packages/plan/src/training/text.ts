import type { Hash, TrainedEntry } from "@foldfarm/formats";
import { createJob, type JobOf, type ShardOf } from "@foldfarm/jobs";
import type { Scheduling } from "../farm.ts";
import type { Member } from "../members.ts";
import type { Scope } from "../scope.ts";

/** Whether the member's learner gets columns that are made from the table's text. */
export function takesTextColumns({ spec, settings }: Member, { tables }: Scope): boolean {
  return tables.train.facts.texts !== undefined && !spec.readsText && settings.text !== false;
}

/** The job is the same for every member, so each fold's text is encoded once. */
export function encodeFoldText(
  fold: Hash | undefined,
  scheduling: Scheduling,
  { tables, farm }: Scope,
): Promise<ShardOf<"encodeText">> {
  const { blobs, facts } = tables.train;
  const { table, target } = blobs;
  const inputs = { table, target, fold, groups: tables.ties.groups, embeddings: tables.embeddings?.train };
  return farm.need(createJob("encodeText", { logTarget: facts.metric.logScale }, inputs), scheduling);
}

/** A fit's further inputs. It encodes reference rows and pseudo-labelled test rows itself. */
export function textInputsOf(
  { blobs }: ShardOf<"encodeText">,
  { reference, pseudo }: Pick<JobOf<"fit">["inputs"], "reference" | "pseudo">,
  { tables, ownTests = [...tables.tests.keys()] }: Scope,
): Pick<JobOf<"fit">["inputs"], "textColumns" | "text"> {
  const embeddings = pseudo
    ? tables.unseen[ownTests.at(-1)!].embeddings
    : reference && tables.embeddings?.withReference;
  return { textColumns: blobs.columns, text: { encoder: blobs.encoder, embeddings } };
}

/** What the manifest says of a member's text, given the fits whose models it keeps. */
export function describeText(fits: readonly ShardOf<"fit">[], { tables }: Scope): TrainedEntry["text"] {
  const encoders = fits.flatMap(({ facts }) => facts.textEncoder ?? []);
  return encoders.length > 0 ? { encoders, embeddings: tables.embeddings?.engine } : undefined;
}
