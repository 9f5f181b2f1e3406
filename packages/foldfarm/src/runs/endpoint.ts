import { InputError } from "@foldfarm/core";
import { type Endpoint, startEndpoint } from "@foldfarm/endpoint";
import { accessAndLog, type ListenOptions } from "../client/access.ts";
import { type RunLookup, withRunFolder } from "./find-run.ts";

/** `token` is the one that clients must send. It is also sent to `server`, if the run is looked up there. */
export interface EndpointOptions extends RunLookup, Partial<ListenOptions> {
  /** Use the best blend that has no imported members, which cannot predict. */
  readonly withoutImports?: boolean;
  /** The most requests that one address may make in a minute. By default, only refused requests are limited. */
  readonly rateLimit?: number;
}

const DEFAULT_PORT = 7422;

export async function serveRun(run: string, options: EndpointOptions): Promise<Endpoint> {
  const { host = "127.0.0.1", port = DEFAULT_PORT, logLevel = "warn", rateLimit } = options;
  if (rateLimit !== undefined && !(rateLimit >= 1))
    throw new InputError(
      `--rate-limit cannot be ${rateLimit}. Give at least 1, or leave it out for no limit.`,
    );
  const parts = accessAndLog("endpoint", { ...options, host, port, logLevel });
  return withRunFolder(run, options, (folder) => startEndpoint(folder, { ...options, ...parts }));
}
