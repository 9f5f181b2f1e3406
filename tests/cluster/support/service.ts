import { isLive, type RunStatus } from "@foldfarm/formats";
import type { Started } from "../../support/cli.ts";
import { until } from "./wait.ts";

export const TOKEN = "token-for-tests-5b8d0c";

/** A service's pino records so far. */
export function logOf({ output }: Started): Record<string, unknown>[] {
  const lines = output.stderr.split("\n").slice(0, -1);
  return lines
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line) as Record<string, unknown>);
}

export async function logged(service: Started, message: string): Promise<Record<string, unknown>> {
  const find = () => logOf(service).find(({ msg }) => msg === message);
  await until(`"${message}" is logged`, () => find() ?? service.child.exitCode !== null);
  const record = find();
  if (!record) throw new Error(`The service ended before "${message}":\n${service.output.stderr}`);
  return record;
}

export async function kill({ child, ended }: Started): Promise<void> {
  child.kill("SIGKILL");
  await ended;
}

/** The id that an attended `foldfarm run` prints. */
export async function runIdOf(run: Started): Promise<string> {
  const find = () => /^Run (\w+)$/m.exec(run.output.stderr)?.[1];
  await until("the run is submitted", () => find() ?? run.child.exitCode !== null);
  const id = find();
  if (!id) throw new Error(`The run was not submitted:\n${run.output.stderr}`);
  return id;
}

/** A scheduler's HTTP API, called without the product's client. */
export class Api {
  constructor(readonly url: string) {}

  request(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { authorization: `Bearer ${TOKEN}`, ...(init.headers as object) };
    return fetch(this.url + path, { ...init, headers });
  }

  async json<Value>(path: string, init?: RequestInit): Promise<Value> {
    const response = await this.request(path, init);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Value;
  }

  status(id: string): Promise<RunStatus> {
    return this.json(`/api/runs/${id}`);
  }

  command(id: string, command: string): Promise<RunStatus> {
    return this.json(`/api/runs/${id}/${command}`, { method: "POST" });
  }

  statusWhen(id: string, what: string, holds: (status: RunStatus) => unknown): Promise<RunStatus> {
    return until(what, () => this.status(id).then((status) => (holds(status) ? status : undefined)));
  }

  ended(id: string): Promise<RunStatus> {
    return this.statusWhen(id, "the run ends", ({ state }) => !isLive(state));
  }

  async workers(): Promise<string[]> {
    return (await this.json<{ id: string }[]>("/api/workers")).map(({ id }) => id);
  }
}
