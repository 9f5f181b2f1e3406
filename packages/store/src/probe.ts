import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@foldfarm/core";
import { keys } from "@foldfarm/formats";
import { nanoid } from "nanoid";
import type { ObjectStore } from "./object-store.ts";

const RACING_WRITERS = 8;

/** Whether each writer created the key. */
type Outcomes = PromiseSettledResult<boolean>[];

async function writeTogether(objects: ObjectStore, key: string): Promise<Outcomes> {
  const outcomes = await Promise.allSettled(
    Array.from({ length: RACING_WRITERS }, (_, writer) => objects.create(key, Uint8Array.of(writer))),
  );
  await objects.remove(key);
  return outcomes;
}

/** For a server that limits how often a key may be written. */
async function writeInTurn(objects: ObjectStore, key: string): Promise<Outcomes> {
  const first = objects.create(key, Uint8Array.of(0));
  const second = first
    .then(() => sleep(objects.writeGapMs))
    .then(() => objects.create(key, Uint8Array.of(1)));
  const outcomes = await Promise.allSettled([first, second]);
  // A deletion counts as a write too. Start-up does not wait for it, since garbage collection removes any
  // probe that is left behind.
  sleep(objects.writeGapMs, undefined, { ref: false })
    .then(() => objects.remove(key))
    .catch(() => undefined);
  return outcomes;
}

/**
 * Checks that only one of several writers can create a key. Some S3 servers accept a conditional write and
 * ignore the condition. Two writers could then overwrite each other's journal entries.
 */
export async function probeExclusiveWrites(objects: ObjectStore): Promise<void> {
  const write = objects.writeGapMs > 0 ? writeInTurn : writeTogether;
  const outcomes = await write(objects, keys.probe(nanoid()));
  const winners = outcomes.filter((outcome) => outcome.status === "fulfilled" && outcome.value).length;
  const refusal = outcomes.find((outcome) => outcome.status === "rejected");
  if (winners <= 1 && refusal) {
    throw new InputError(
      `Cannot write to the store at ${objects.location}: ${messageOf(refusal.reason)}. ` +
        "Check its permissions and free space; a folder must also allow hard links.",
    );
  }
  if (winners === 1) return;
  throw new InputError(
    `The store at ${objects.location} let ${winners} writers create one key. ` +
      "Use a server that honours If-None-Match on writes, or a shared folder.",
  );
}
