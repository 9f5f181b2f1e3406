import { json } from "node:stream/consumers";
import { InputError, messageOf } from "@foldfarm/core";
import { checkFormat, FORMATS, keys } from "@foldfarm/formats";
import { nanoid } from "nanoid";
import { FolderStore } from "./folder-store.ts";
import type { ObjectStore } from "./object-store.ts";
import { probeExclusiveWrites } from "./probe.ts";
import { Store } from "./store.ts";

interface Identity {
  readonly format: number;
  readonly id: string;
}

const CHECK_KEYS = "Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.";
/** What to tell the user, keyed by the name of the AWS SDK's error. */
const S3_REMEDIES = new Map([
  ["CredentialsProviderError", CHECK_KEYS],
  ["InvalidAccessKeyId", CHECK_KEYS],
  ["SignatureDoesNotMatch", CHECK_KEYS],
  ["AccessDenied", "Allow these credentials to list the bucket, and to get, put and delete its objects."],
  ["NoSuchBucket", "Create it first."],
  ["PermanentRedirect", "Set AWS_REGION to the bucket's region."],
]);

async function objectsAt(location: string): Promise<ObjectStore> {
  if (/^s3:\/\/[^/@]+(\/|$)/.test(location)) return new (await import("./s3-store.ts")).S3Store(location);
  if (location.includes("://")) {
    throw new InputError(
      "The store must be a folder or s3://bucket/prefix. Give S3 credentials in AWS_ACCESS_KEY_ID and " +
        "AWS_SECRET_ACCESS_KEY, and a server of your own in AWS_ENDPOINT_URL.",
    );
  }
  return new FolderStore(location);
}

async function readIdentity(objects: ObjectStore): Promise<Identity | undefined> {
  const stream = await objects.read(keys.identity);
  return stream && ((await json(stream)) as Identity);
}

/**
 * Opens the store in a folder or at an `s3://` address. With `create`, it also checks that the place supports
 * exclusive writes, and makes a store there if there is none.
 */
export async function openStore(location: string, { create = false } = {}): Promise<Store> {
  const objects = await objectsAt(location);
  try {
    let identity = await readIdentity(objects);
    if (identity) checkFormat("store", identity.format, objects.location);
    if (create) await probeExclusiveWrites(objects);
    // Services often start together, so another may have made the store during the probe.
    if (create) identity ??= await readIdentity(objects);
    if (create && !identity) {
      await objects.create(
        keys.identity,
        Buffer.from(JSON.stringify({ format: FORMATS.store, id: nanoid() })),
      );
      identity = await readIdentity(objects);
    }
    if (!identity) throw new InputError(`There is no store at ${objects.location}. Name yours with --store.`);
    return new Store(objects, identity.id);
  } catch (error) {
    objects.close();
    if (error instanceof InputError) throw error;
    const message = `Cannot open the store at ${objects.location}: ${messageOf(error)}`;
    const remedy = S3_REMEDIES.get((error as Error).name);
    throw remedy
      ? new InputError(`${message.replace(/\.$/, "")}. ${remedy}`)
      : new Error(message, { cause: error });
  }
}
