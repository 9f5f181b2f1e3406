import { type Command, Option } from "@commander-js/extra-typings";
import {
  byteCount,
  commaList,
  memoryOption,
  milliseconds,
  queueOption,
  runArgument,
  serverOption,
  storeOption,
  tokenOption,
  wholeNumber,
  workersOption,
} from "./options.ts";

const actions = () => import("../actions/services.ts");
const PORT_HELP = "the API's port (default: 7421)";
const MONITOR_PORT_HELP = "serve health checks and metrics on this port";

const hostOption = new Option(
  "--host <address>",
  "the address to listen on; any but loopback needs a token",
).default("127.0.0.1");
const allowHostOption = new Option(
  "--allow-host <a,b>",
  "more host names that clients may use for this server",
).argParser(commaList);
const logLevelOption = new Option("--log-level <level>", "debug, info, warn or error").default("info");

function addEndpointCommand(program: Command): void {
  program
    .command("endpoint")
    .description("serve a run's predictions over HTTP")
    .addArgument(runArgument)
    .addOption(hostOption)
    .option("--port <n>", "the port to listen on (default: 7422)", wholeNumber)
    .addOption(allowHostOption)
    .addOption(tokenOption)
    .option("--rate-limit <n>", "the most requests that one address may make in a minute", wholeNumber)
    .option("--without-imports", "use the best blend that has no imported members")
    .addOption(storeOption)
    .addOption(serverOption)
    .addOption(logLevelOption)
    .action(async (run, options) => (await import("../actions/endpoint.ts")).endpointAction(run, options));
}

export function addServiceCommands(program: Command): void {
  addEndpointCommand(program);
  const service = (name: string, description: string, portHelp: string) =>
    program
      .command(name)
      .description(description)
      .addOption(storeOption)
      .addOption(queueOption)
      .addOption(hostOption)
      .option("--port <n>", portHelp, wholeNumber)
      .addOption(allowHostOption)
      .addOption(tokenOption)
      .addOption(logLevelOption);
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
  service(
    "dashboard",
    "watch, compare and start a store's runs in a browser",
    "the page's port (default: a free one)",
  )
    .addOption(workersOption)
    .addOption(memoryOption)
    .action(async (options) => (await import("../actions/dashboard.ts")).dashboardAction(options));
  takingJobs(service("worker", "read data, train and predict", MONITOR_PORT_HELP)).action(async (options) =>
    (await actions()).workerAction("worker", options),
  );
  takingJobs(service("aggregator", "average, blend and write artifacts", MONITOR_PORT_HELP)).action(
    async (options) => (await actions()).workerAction("aggregator", options),
  );
}
