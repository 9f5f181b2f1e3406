import { setTimeout as sleep } from "node:timers/promises";
import { type Experiment, InputError } from "@foldfarm/core";
import { DamagedBlobError, MOST_FILE_BYTES, type RunStatus, type Summary } from "@foldfarm/formats";
import { pathsOf } from "@foldfarm/plan";
import type { FarmClient, FarmOptions } from "./client/client.ts";
import { withFarm } from "./client/connect.ts";
import { checkReadable } from "./readable.ts";
import { checkRunFolder, writeRunFolder } from "./run-folder.ts";

export interface FollowOptions {
  /** The folder for the run's files. Without it, only the summary is returned. */
  readonly out?: string;
  readonly onProgress?: (status: RunStatus) => void;
  readonly signal?: AbortSignal;
}

export interface RunOptions extends FarmOptions, FollowOptions {}

const CANCEL_DEADLINE_MS = 700;

export async function checkFiles(experiment: Experiment): Promise<void> {
  for (const path of pathsOf(experiment)) await checkReadable(path, MOST_FILE_BYTES);
}

export async function submitRun(client: FarmClient, experiment: Experiment): Promise<string> {
  const uploads = await Promise.all(pathsOf(experiment).map(async (path) => ({ path, blob: await client.upload(path) })));
  return client.submit(experiment, uploads);
}

/** Waits for a run to end and writes its files. */
export async function followRun(client: FarmClient, id: string, options: FollowOptions): Promise<Summary> {
  const { out, onProgress, signal } = options;
  let last: RunStatus | undefined;
  for await (const status of client.watch(id, signal)) onProgress?.((last = status));
  signal?.throwIfAborted();
  if (last?.error) {
    const { kind, message, log } = last.error;
    throw kind === "input" ? new InputError(message) : new Error([message, log].filter(Boolean).join("\n"));
  }
  if (last?.state === "cancelled") throw new Error(`Run ${id} was cancelled.`);
  const result = await client.result(id);
  if (out !== undefined) {
    await writeRunFolder(client, id, result, out).catch((error: unknown) => {
      if (!(error instanceof DamagedBlobError)) throw error;
      throw new Error(`${error.message} Run the experiment again, or "foldfarm retry ${id}", to have it made anew.`);
    });
  }
  return result.summary;
}

/** Aborting cancels the run. Its finished cells stay in the store, for the next run to reuse. */
export async function runExperiment(experiment: Experiment, options: RunOptions): Promise<Summary> {
  await checkFiles(experiment);
  if (options.out !== undefined) await checkRunFolder(options.out);
  return withFarm({ ...options, create: true }, async (client) => {
    const id = await submitRun(client, experiment);
    try {
      return await followRun(client, id, options);
    } catch (error) {
      // A run that has ended refuses this, and a store that is down must not hold up the exit.
      await Promise.race([client.command(id, "cancel").catch(() => undefined), sleep(CANCEL_DEADLINE_MS, undefined, { ref: false })]);
      throw error;
    }
  });
}
