/**
 * The process behind the Python package. It answers calls from its standard input until that closes, which happens
 * however the Python program ends. Its argument is a temporary folder, which it then removes.
 */
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@foldfarm/core";
import { MissingColumnsError } from "@foldfarm/ingest/errors";
import { closeFarms, methods } from "./methods.ts";
import type { Failure, Reply, Request, Surroundings } from "./protocol.ts";

/** How long the runs that are under way get to record that they were cancelled. */
const EXIT_DEADLINE_MS = 1500;

const [scratch] = process.argv.slice(2);
const writeLine = process.stdout.write.bind(process.stdout);
const send = (reply: Reply): void => void writeLine(`${JSON.stringify(reply)}\n`);
// A plug-in that prints must not put its text among the replies.
process.stdout.write = process.stderr.write.bind(process.stderr);
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

const calls = new Map<number, { readonly stopper: AbortController; readonly ended: Promise<void> }>();

function adopt({ folder, environment }: Surroundings): void {
  process.chdir(folder);
  for (const name of Object.keys(process.env))
    if (!(name in environment)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, environment);
}

function failureOf(error: unknown): Failure {
  const message = (process.env.FOLDFARM_DEBUG && error instanceof Error && error.stack) || messageOf(error);
  if (error instanceof MissingColumnsError) return { kind: "missing columns", message, names: error.names };
  return { kind: error instanceof InputError ? "input" : "other", message };
}

async function answer(request: Extract<Request, { method: "call" }>, signal: AbortSignal): Promise<void> {
  const { id, name, params, surroundings } = request;
  try {
    if (surroundings) adopt(surroundings);
    const value = await methods[name](params as never, { signal, tell: (update) => send({ id, ...update }) });
    send({ id, value: value ?? null });
  } catch (error) {
    send({ id, error: failureOf(error) });
  }
}

async function exit(): Promise<void> {
  for (const { stopper } of calls.values()) stopper.abort();
  const ending = Promise.all([...calls.values()].map(({ ended }) => ended)).then(closeFarms);
  await Promise.race([ending, sleep(EXIT_DEADLINE_MS)]);
  try {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  } finally {
    process.exit();
  }
}

createInterface({ input: process.stdin })
  .on("line", (line) => {
    let request: Request;
    try {
      request = JSON.parse(line) as Request;
    } catch {
      // Python was interrupted or killed as it wrote this line, and waits for no answer.
      return;
    }
    if (request.method === "cancel") return calls.get(request.id)?.stopper.abort();
    const stopper = new AbortController();
    const ended = answer(request, stopper.signal).finally(() => calls.delete(request.id));
    calls.set(request.id, { stopper, ended });
  })
  .on("close", () => void exit());
// A service manager or a batch system sends this to every process of a program.
process.on("SIGTERM", () => void exit());
