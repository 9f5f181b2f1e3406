import { execFileSync } from "node:child_process";
import { launch, type Program } from "./servers.ts";
import { until } from "./wait.ts";

/** Namespaces that last until their holder is killed, or this process ends. */
export interface Namespace extends Program {
  /** The words that run a command in its network. */
  readonly network: readonly string[];
  /** And with its mounts too. */
  readonly machine: readonly string[];
  run(script: string): string;
}

/** A new network and mount table: in the user namespace of `beside`, or else in a new one. */
export async function createNamespace(beside?: Namespace): Promise<Namespace> {
  const unshare = beside ? [...beside.network, "unshare"] : ["unshare", "--map-root-user"];
  const holder = launch([...unshare, "--net", "--mount", "sh", "-c", "echo ready; exec cat"]);
  await until("the namespace exists", () => holder.output().includes("ready"));
  const network = ["nsenter", `--target=${holder.pid}`, "--user", "--preserve-credentials", "--net"];
  const machine = [...network, "--mount"];
  const run = (script: string) =>
    execFileSync(machine[0], [...machine.slice(1), "sh", "-ec", script], { encoding: "utf8", stdio: "pipe" });
  return { ...holder, network, machine, run };
}
