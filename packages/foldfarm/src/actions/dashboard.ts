import { once } from "node:events";
import { addDashboard } from "@foldfarm/dashboard";
import { openQueue } from "@foldfarm/queue";
import { Scheduler } from "@foldfarm/scheduler";
import { createServer, listen } from "@foldfarm/scheduler/http";
import { openStore } from "@foldfarm/store";
import { addressWithToken, oneTimeToken } from "../client/one-time-token.ts";
import { accessAndLog } from "../client/access.ts";
import type { ServiceFlags } from "./services.ts";

/**
 * Serves the dashboard for a store. It records commands in runs' journals, but never works on a run itself.
 */
export async function dashboardAction(flags: ServiceFlags): Promise<void> {
  const { access: stated, log } = accessAndLog("dashboard", { port: 0, ...flags });
  const access = { ...stated, token: stated.token ?? oneTimeToken() };
  const store = await openStore(flags.store, { create: false });
  const onError = (err: unknown) => log.warn({ err }, "could not use the queue");
  const queue = flags.queue ? await openQueue(flags.queue, { onError }) : undefined;
  const scheduler = new Scheduler({
    store,
    log,
    openQueue: () => Promise.reject(new Error("The dashboard runs no jobs.")),
  });
  const server = await createServer(access, log);
  await addDashboard(server, { scheduler, queue });
  const origin = await listen(server, access);
  // A token that the user supplied stays valid after this command, so it is never printed.
  process.stdout.write(`Dashboard: ${stated.token ? origin : addressWithToken(origin, access.token)}\n`);
  await Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  scheduler.close();
  await Promise.all([server.close(), queue?.close()]);
}
