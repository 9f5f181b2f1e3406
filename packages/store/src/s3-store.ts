import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { NoSuchKey, NotFound, paginateListObjectsV2, S3, S3ServiceException } from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import pRetry from "p-retry";
import type { ObjectStore, StoredObject } from "./object-store.ts";

const CONFLICT = 409;
const PRECONDITION_FAILED = 412;
const SILENCE_MS = 30_000;
/** Cloudflare R2 and Google Cloud Storage allow one write a second to a key. */
const WRITE_GAP_MS = 1000;

function hasStatus(error: unknown, status: number): error is S3ServiceException {
  return error instanceof S3ServiceException && error.$metadata.httpStatusCode === status;
}

/**
 * Status 409 means that another request to the same key was in progress, and that ours did nothing. The SDK
 * does not retry it. This step runs inside the SDK's own retries, so that their count of attempts still tells
 * whether a response may have been lost.
 */
function retryConflicts(client: S3): void {
  client.middlewareStack.add(
    (send) => (request) =>
      pRetry(() => send(request), {
        shouldRetry: ({ error }) => hasStatus(error, CONFLICT),
        retries: 5,
        minTimeout: WRITE_GAP_MS,
        factor: 1.5,
        randomize: true,
      }),
    { name: "retryConflicts", step: "deserialize", priority: "high" },
  );
}

/** `s3://bucket/prefix`. Credentials, region and endpoint come from the AWS SDK's usual settings. */
export class S3Store implements ObjectStore {
  readonly writeGapMs = WRITE_GAP_MS;
  private readonly client: S3;
  private readonly bucket: string;
  private readonly prefix: string;

  constructor(readonly location: string) {
    const [bucket, ...folders] = location.slice("s3://".length).split("/").filter(Boolean);
    this.bucket = bucket;
    this.prefix = folders.map((folder) => `${folder}/`).join("");
    // The SDK's warning about the Node version is meant for developers, and would break a service's JSON log.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
    const hasOwnEndpoint = Boolean(process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL);
    this.client = new S3({
      // A self-hosted server usually has neither a DNS name for each bucket nor a region.
      ...(hasOwnEndpoint && { forcePathStyle: true, region: process.env.AWS_REGION || "us-east-1" }),
      // The SDK's default is to wait for ever on a silent connection.
      requestHandler: { connectionTimeout: 10_000, socketTimeout: SILENCE_MS },
      // We check what we read against our own SHA-256, and some servers do not support the SDK's checksums.
      requestChecksumCalculation: "WHEN_REQUIRED",
      responseChecksumValidation: "WHEN_REQUIRED",
    });
    retryConflicts(this.client);
  }

  async read(key: string): Promise<Readable | undefined> {
    try {
      const body = (await this.client.getObject(this.address(key))).Body as IncomingMessage;
      // The SDK's timeout stops applying once the headers arrive, so the body needs one of its own.
      if (!body.complete) body.setTimeout(SILENCE_MS, () => body.destroy(new Error("S3 stopped sending.")));
      return body;
    } catch (error) {
      if (error instanceof NoSuchKey) return undefined;
      throw error;
    }
  }

  async readWhole(key: string): Promise<Buffer | undefined> {
    const stream = await this.read(key);
    return stream && buffer(stream);
  }

  async size(key: string): Promise<number | undefined> {
    try {
      return (await this.client.headObject(this.address(key))).ContentLength;
    } catch (error) {
      if (error instanceof NotFound) return undefined;
      throw error;
    }
  }

  async write(key: string, body: Uint8Array | Readable): Promise<void> {
    await new Upload({ client: this.client, params: { ...this.address(key), Body: body } }).done();
  }

  async create(key: string, bytes: Uint8Array): Promise<boolean> {
    try {
      await this.client.putObject({ ...this.address(key), Body: bytes, IfNoneMatch: "*" });
      return true;
    } catch (error) {
      if (!hasStatus(error, PRECONDITION_FAILED)) throw error;
      // The SDK repeats a request whose response was lost. The repeat may be refused because our own first
      // try succeeded, so compare the stored bytes with ours.
      const wasRepeated = (error.$metadata.attempts ?? 1) > 1;
      return wasRepeated && (await this.readWhole(key))?.equals(bytes) === true;
    }
  }

  async *list(prefix: string): AsyncIterable<StoredObject> {
    for await (const page of this.pages(prefix)) {
      for (const { Key = "", Size = 0, LastModified = new Date() } of page.Contents ?? []) {
        yield { key: Key.slice(this.prefix.length), bytes: Size, modifiedAt: LastModified.getTime() };
      }
    }
  }

  async folders(prefix: string): Promise<string[]> {
    const names: string[] = [];
    for await (const page of this.pages(prefix, "/")) {
      for (const { Prefix = "" } of page.CommonPrefixes ?? []) {
        names.push(Prefix.slice(this.prefix.length + prefix.length, -1));
      }
    }
    return names;
  }

  async remove(key: string): Promise<void> {
    await this.client.deleteObject(this.address(key));
  }

  close(): void {
    this.client.destroy();
  }

  private address(key: string) {
    return { Bucket: this.bucket, Key: this.prefix + key };
  }

  private pages(prefix: string, delimiter?: string) {
    const request = { Bucket: this.bucket, Prefix: this.prefix + prefix, Delimiter: delimiter };
    return paginateListObjectsV2({ client: this.client }, request);
  }
}
