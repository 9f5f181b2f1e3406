import { once } from "node:events";
import { printNote } from "../display/text.ts";
import { type EndpointOptions, serveRun } from "../runs/endpoint.ts";

/** Serves until SIGTERM or Ctrl-C, then answers the requests that are under way. A second signal stops it at once. */
export async function endpointAction(run: string, flags: EndpointOptions): Promise<void> {
  const signalled = () => Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const endpoint = await serveRun(run, { ...flags, onNote: printNote });
  const { url } = endpoint;
  process.stdout.write(`Predict: POST ${url}/predict\nSchema:  ${url}/openapi.json\n`);
  await signalled();
  await Promise.race([endpoint.close(), signalled()]);
}
