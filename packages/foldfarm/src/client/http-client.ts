import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@foldfarm/core";
import { checkToken } from "@foldfarm/core/token";
import {
  type AnnotationChange,
  type Command,
  DamagedBlobError,
  type Hash,
  hashStream,
  isLive,
  type RunResult,
  type RunStatus,
  type ClientSetup,
} from "@foldfarm/formats";
import { EventSourceParserStream } from "eventsource-parser/stream";
import ky, { HTTPError, type KyInstance, type Options } from "ky";
import pRetry from "p-retry";
import type { FarmClient } from "./client.ts";

const RECONNECT_MS = 1000;
/** The retries span about 15 seconds, which is longer than a scheduler takes to restart. */
const DOWNLOAD_RETRIES = 4;
const GONE = 410;
const TOO_MANY_REQUESTS = 429;

const runPath = (id: string, ...rest: string[]): string =>
  ["runs", id, ...rest].map(encodeURIComponent).join("/");

export class HttpClient implements FarmClient {
  private readonly http: KyInstance;
  private readonly origin: string;

  constructor(server: string, token?: string) {
    const url = URL.parse(server);
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new InputError(
        "The server's address is not http://host:port or https://host. A token goes in FOLDFARM_TOKEN.",
      );
    }
    if (token) checkToken(token);
    this.origin = url.origin;
    this.http = ky.create({
      prefixUrl: `${url.href.replace(/\/$/, "")}/api`,
      headers: { authorization: token && `Bearer ${token}` },
      timeout: false,
    });
  }

  async upload(path: string): Promise<Hash> {
    const body = Readable.toWeb(createReadStream(path)) as ReadableStream;
    const headers = { "content-type": "application/octet-stream" };
    // With retries or redirects allowed, the whole file would be kept in memory to be sent again.
    const options = { method: "POST", body, headers, retry: 0, redirect: "error" } as const;
    return (await this.json<{ blob: Hash }>("uploads", options)).blob;
  }

  async submit(setup: ClientSetup): Promise<string> {
    return (await this.json<RunStatus>("runs", { method: "POST", json: setup })).id;
  }

  list(): Promise<RunStatus[]> {
    return this.json("runs");
  }

  status(id: string): Promise<RunStatus> {
    return this.json(runPath(id));
  }

  /** Reconnects if the scheduler restarts, since the run survives a restart. */
  async *watch(id: string, signal?: AbortSignal): AsyncIterable<RunStatus> {
    let status: RunStatus | undefined;
    while (!signal?.aborted) {
      try {
        const { body } = await this.request(runPath(id, "events"), { signal, retry: 0 });
        for await (const { data } of body
          ?.pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream()) ?? []) {
          status = JSON.parse(data) as RunStatus;
          yield status;
          if (!isLive(status.state)) return;
        }
      } catch (error) {
        if (signal?.aborted) return;
        if (!status || error instanceof InputError) throw error;
      }
      if (status)
        yield { ...status, obstacle: `The scheduler at ${this.origin} does not answer. Trying again.` };
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  command(id: string, command: Command): Promise<RunStatus> {
    return this.json(runPath(id, command), { method: "POST" });
  }

  annotate(id: string, change: AnnotationChange): Promise<RunStatus> {
    return this.json(runPath(id), { method: "PATCH", json: change });
  }

  result(id: string): Promise<RunResult> {
    return this.json(runPath(id, "result"));
  }

  async download(id: string, file: string, blob: Hash, to: string): Promise<void> {
    const attempt = async () => {
      const { body } = await this.request(runPath(id, "files", ...file.split("/")), {}, blob);
      await writeFile(to, body ?? "").catch((error: unknown) => {
        if (!(error instanceof TypeError)) throw error;
        throw new Error(`The download of ${file} broke off. Try "foldfarm fetch ${id}".`, { cause: error });
      });
    };
    await pRetry(attempt, {
      retries: DOWNLOAD_RETRIES,
      shouldRetry: ({ error }) => !(error instanceof InputError || error instanceof DamagedBlobError),
    });
    if ((await hashStream(createReadStream(to))) !== blob) throw new DamagedBlobError(blob);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private async json<Value>(path: string, options?: Options): Promise<Value> {
    return (await (await this.request(path, options)).json()) as Value;
  }

  private async request(path: string, options?: Options, blob?: Hash): Promise<Response> {
    try {
      return await this.http(path, options);
    } catch (error) {
      if (!(error instanceof HTTPError)) {
        const reason = messageOf((error as Error).cause ?? error);
        throw new Error(`Cannot reach ${this.origin}: ${reason}. Check that "foldfarm serve" runs there.`, {
          cause: error,
        });
      }
      const { status } = error.response;
      if (status === GONE && blob) throw new DamagedBlobError(blob);
      const { message = error.message } = (await error.response.json().catch(() => ({}))) as {
        message?: string;
      };
      throw status < 500 && status !== TOO_MANY_REQUESTS ? new InputError(message) : new Error(message);
    }
  }
}
