import { once } from "node:events";
import { existsSync } from "node:fs";
import { addDashboard } from "@foldfarm/dashboard";
import type { ClientSetup } from "@foldfarm/formats";
import { openQueue } from "@foldfarm/queue";
import { createServer, listen } from "@foldfarm/scheduler/http";
import { LocalClient } from "../client/local-client.ts";
import { addressWithToken, oneTimeToken } from "../client/one-time-token.ts";
import { accessAndLog } from "../client/access.ts";
import type { ServiceFlags } from "./services.ts";

/**
 * Serves the dashboard for a store. It works only on what is started from its page, as `foldfarm run` would, and starts no
 * worker until then.
 */
export async function dashboardAction(flags: ServiceFlags): Promise<void> {
  const { access: stated, log } = accessAndLog("dashboard", { port: 0, ...flags });
  const access = { ...stated, token: stated.token ?? oneTimeToken() };
  const create = !flags.store.includes("://") && !existsSync(flags.store);
  const workers = flags.workers ?? (flags.queue ? 0 : undefined);
  const client = await LocalClient.open({ ...flags, workers, create, takesRetries: !flags.queue });
  if (create) process.stderr.write(`There was no store at ${flags.store}, so an empty one has been made.\n`);
  const onError = (err: unknown) => log.warn({ err }, "could not use the queue");
  const queue = flags.queue ? await openQueue(flags.queue, { onError }) : undefined;
  const started: string[] = [];
  const submit = async (setup: ClientSetup) => {
    const id = await client.submit(setup);
    started.push(id);
    return id;
  };
  const server = await createServer(access, log);
  await addDashboard(server, { scheduler: client.scheduler, queue, submit });
  const origin = await listen(server, access);
  // A token that the user supplied stays valid after this command, so it is never printed.
  process.stdout.write(`Dashboard: ${stated.token ? origin : addressWithToken(origin, access.token)}\n`);
  await Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  // No scheduler takes over a run that has an owner. Cancelling fails for those that have ended, which is fine.
  await Promise.allSettled(started.map((id) => client.command(id, "cancel")));
  await Promise.all([server.close(), client.close(), queue?.close()]);
}
