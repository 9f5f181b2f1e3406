import { setTimeout as sleep } from "node:timers/promises";
import { type Experiment, InputError } from "@foldfarm/core";
import {
  DamagedBlobError,
  MOST_FILE_BYTES,
  type ClientSetup,
  type RunStatus,
  type Summary,
} from "@foldfarm/formats";
import { pathsOf } from "@foldfarm/plan";
import pMap from "p-map";
import type { FarmClient, FarmOptions } from "../client/client.ts";
import { withFarm } from "../client/connect.ts";
import { checkReadable } from "../experiment/readable.ts";
import { annotationOf, type Naming } from "./annotation.ts";
import { findRunId, type RunLookup } from "./find-run.ts";
import { checkRunFolder, checkSparesInputs, writeRunFolder } from "./run-folder.ts";

export interface FollowOptions {
  /** The folder for the run's files. Without it, only the summary is returned. */
  readonly out?: string;
  readonly onProgress?: (status: RunStatus) => void;
  readonly signal?: AbortSignal;
}

export interface RunOptions extends FarmOptions, FollowOptions, Naming, RunLookup {
  /** When a budget starts to count, in milliseconds since 1970. By default, at the call. */
  readonly startedAt?: number;
}

const CANCEL_DEADLINE_MS = 700;

interface RunInputs {
  readonly experiment: Experiment;
  /** Files that are already in the store, and so need not be on this machine any more. */
  readonly uploaded?: ClientSetup["uploads"];
  readonly annotation?: ClientSetup["annotation"];
  readonly exportOf?: string;
}

/** Replaces the folder or name in each `run` member with that run's id, which the lock file then keeps. */
export async function withEarlierRunsFound(
  client: FarmClient,
  experiment: Experiment,
  { onNote }: RunLookup,
): Promise<Experiment> {
  if (!experiment.members) return experiment;
  const members = await pMap(experiment.members, async (member) =>
    "run" in member ? { ...member, run: await findRunId(client, member.run, { onNote }) } : member,
  );
  return { ...experiment, members };
}

export async function submitRun(
  client: FarmClient,
  { experiment, uploaded = [], annotation, exportOf }: RunInputs,
  startedAt = Date.now(),
): Promise<string> {
  const upload = async (path: string) => {
    await checkReadable(path, MOST_FILE_BYTES);
    return { path, blob: await client.upload(path) };
  };
  const uploads = await pMap(
    pathsOf(experiment),
    (path) => uploaded.find((file) => file.path === path) ?? upload(path),
    { concurrency: 4 },
  );
  const spentSeconds = Math.max(Date.now() - startedAt, 0) / 1000;
  return client.submit({ experiment, uploads, annotation, spentSeconds, exportOf });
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
      throw new Error(
        `${error.message} Run the experiment again, or "foldfarm retry ${id}", to make it again.`,
      );
    });
  }
  return result.summary;
}

/** Aborting cancels the run. Its finished cells stay in the store, for the next run to reuse. */
export async function runOnFarm(
  options: RunOptions & { readonly create?: boolean },
  prepare: (client: FarmClient) => Promise<RunInputs>,
): Promise<Summary> {
  options.signal?.throwIfAborted();
  const annotation = annotationOf(options);
  if (options.out !== undefined) await checkRunFolder(options.out);
  return withFarm(options, async (client) => {
    const request = await prepare(client);
    if (options.out !== undefined) await checkSparesInputs(options.out, pathsOf(request.experiment));
    const id = await submitRun(client, { ...request, annotation }, options.startedAt);
    try {
      return await followRun(client, id, options);
    } catch (error) {
      // Errors are ignored, since a run that has ended cannot be cancelled. The deadline stops an unreachable
      // store from delaying the exit.
      await Promise.race([
        client.command(id, "cancel").catch(() => undefined),
        sleep(CANCEL_DEADLINE_MS, undefined, { ref: false }),
      ]);
      throw error;
    }
  });
}

export async function runExperiment(experiment: Experiment, options: RunOptions): Promise<Summary> {
  // Check the files before creating the store, so that a mistyped path leaves nothing behind.
  for (const path of pathsOf(experiment)) await checkReadable(path, MOST_FILE_BYTES);
  return runOnFarm({ ...options, create: true }, async (client) => ({
    experiment: await withEarlierRunsFound(client, experiment, options),
  }));
}
