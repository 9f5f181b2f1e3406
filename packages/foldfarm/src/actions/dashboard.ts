import { once } from "node:events";
import { addDashboard } from "@foldfarm/dashboard";
import { openQueue } from "@foldfarm/queue";
import { Scheduler } from "@foldfarm/scheduler";
import { createServer, listen } from "@foldfarm/scheduler/http";
import { openStore } from "@foldfarm/store";
import { accessAndLog, type ServiceFlags } from "./services.ts";

/** Looks on, and records commands in runs' journals. It takes up no run itself. */
export async function dashboardAction(flags: ServiceFlags): Promise<void> {
  const { access, log } = accessAndLog("dashboard", { port: 0, ...flags });
  const store = await openStore(flags.store, { create: false });
  const onError = (err: unknown) => log.warn({ err }, "queue fault");
  const queue = flags.queue ? await openQueue(flags.queue, { onError }) : undefined;
  const scheduler = new Scheduler({
    store,
    log,
    openQueue: () => Promise.reject(new Error("The dashboard runs no jobs.")),
  });
  const server = await createServer(access, log);
  await addDashboard(server, { scheduler, queue });
  process.stdout.write(`Dashboard: ${await listen(server, access)}\n`);
  await Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  scheduler.close();
  await Promise.all([server.close(), queue?.close()]);
}
