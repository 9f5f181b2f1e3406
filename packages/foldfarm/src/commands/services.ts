import type { Command } from "@commander-js/extra-typings";
import {
  byteCount,
  commaList,
  memoryOption,
  milliseconds,
  queueOption,
  storeOption,
  tokenOption,
  wholeNumber,
  workersOption,
} from "./options.ts";

const actions = () => import("../actions/services.ts");
const PORT_HELP = "the API's port (default: 7421)";
const MONITOR_PORT_HELP = "serve health checks and metrics on this port";

export function addServiceCommands(program: Command): void {
  const service = (name: string, description: string, portHelp: string) =>
    program
      .command(name)
      .description(description)
      .addOption(storeOption)
      .addOption(queueOption)
      .option("--host <address>", "the address to listen on; any but loopback needs a token", "127.0.0.1")
      .option("--port <n>", portHelp, wholeNumber)
      .option("--allow-host <a,b>", "more host names that clients may use for this server", commaList)
      .addOption(tokenOption)
      .option("--log-level <level>", "debug, info, warn or error", "info");
  const takingJobs = (command: ReturnType<typeof service>) =>
    command
      .addOption(workersOption)
      .addOption(memoryOption)
      .option(
        "--cache <size>",
        "disk for copies of datasets (default: a fifth of what is free, up to 10GB)",
        byteCount,
      )
      .option("--drain <time>", "how long running jobs may go on after SIGTERM (default: 25s)", milliseconds)
      .option(
        "--lock <time>",
        "how long this worker may be unresponsive before its jobs go to another (default: 20s)",
        milliseconds,
      );

  const scheduling = (name: string, description: string) =>
    service(name, description, PORT_HELP).option(
      "--copy-after <time>",
      "how long a slow job must have run before an idle worker starts a copy of it (default: 2s)",
      milliseconds,
    );

  takingJobs(scheduling("serve", "run a scheduler and an aggregator; without --queue, workers too")).action(
    async (options) => (await actions()).serveAction(options),
  );
  scheduling("scheduler", "plan runs into jobs, and serve the HTTP API").action(async (options) =>
    (await actions()).schedulerAction(options),
  );
  service("dashboard", "watch a store's runs in a browser", "the page's port (default: a free one)").action(
    async (options) => (await import("../actions/dashboard.ts")).dashboardAction(options),
  );
  takingJobs(service("worker", "read data, train and predict", MONITOR_PORT_HELP)).action(async (options) =>
    (await actions()).workerAction("worker", options),
  );
  takingJobs(service("aggregator", "average, blend and write artifacts", MONITOR_PORT_HELP)).action(
    async (options) => (await actions()).workerAction("aggregator", options),
  );
}
