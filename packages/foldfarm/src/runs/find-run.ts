/** Every command takes a run as its folder, its id or its name. This file turns any of them into what is needed. */
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, suggest } from "@foldfarm/core";
import { artifactPaths, isLive, RUN_ID_PATTERN, type RunStatus } from "@foldfarm/formats";
import type { FarmClient, FarmOptions } from "../client/client.ts";
import { withFarm } from "../client/connect.ts";

/** Where to look for a run that is given by its id or name. */
export interface RunLookup extends Pick<FarmOptions, "store" | "server" | "token"> {
  /** Told which run was chosen, if several have the name. */
  readonly onNote?: (note: string) => void;
}

/**
 * Which run a name means if several have it. `finished` is for commands that need a result, `newest` for
 * those that watch or steer a run, and `only` for those that delete, which must not guess.
 */
type Preference = "finished" | "newest" | "only";
type NamedRun = Pick<RunStatus, "id" | "state" | "name">;

/** The part of a client that finds runs. `list` gives the newest first. */
interface RunIndex {
  list(): Promise<readonly NamedRun[]>;
  status(id: string): Promise<unknown>;
}

/** The id of the run whose files are in this folder, if there is one. */
export async function runIdIn(folder: string): Promise<string | undefined> {
  try {
    const { run } = JSON.parse(await readFile(join(folder, "summary.json"), "utf8")) as { run: string };
    return RUN_ID_PATTERN.test(run) ? run : undefined;
  } catch {
    return undefined;
  }
}

/** An id is tried on its own first, because listing a large store takes two requests for each run. */
async function isStoredId(index: RunIndex, run: string): Promise<boolean> {
  try {
    return RUN_ID_PATTERN.test(run) && Boolean(await index.status(run));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function chooseByName(
  name: string,
  runs: readonly NamedRun[],
  prefer: Preference,
  onNote: RunLookup["onNote"],
): string {
  const quoted = JSON.stringify(name);
  const named = runs.filter((run) => run.name === name);
  if (named.length === 0) {
    const names = [...new Set(runs.flatMap((run) => run.name ?? []))];
    throw new InputError(
      `There is no run ${quoted}: it is not a run's folder, nor an id or a name in the store. ` +
        (names.length > 0 ? `${suggest(name, names)} ` : "") +
        '"foldfarm runs" lists them.',
    );
  }
  if (named.length === 1) return named[0].id;
  if (prefer === "only") {
    throw new InputError(
      `${named.length} runs are named ${quoted}. Give the ids of those that you mean: ${named.map(({ id }) => id).join(", ")}.`,
    );
  }
  const finished = prefer === "finished" ? named.find(({ state }) => state === "finished") : undefined;
  const { id } = finished ?? named[0];
  onNote?.(
    `${named.length} runs are named ${quoted}. Using the newest${finished ? " finished one" : ""}, ${id}.`,
  );
  return id;
}

/** The id of a run that is given as its folder, its id or its name, which are tried in that order. */
export async function findRunId(
  index: RunIndex,
  run: string,
  { prefer = "finished", onNote }: Pick<RunLookup, "onNote"> & { readonly prefer?: Preference } = {},
): Promise<string> {
  const inFolder = await runIdIn(run);
  if (inFolder === undefined)
    return (await isStoredId(index, run)) ? run : chooseByName(run, await index.list(), prefer, onNote);
  if (prefer !== "newest") return inFolder;
  // A run is named after its folder, which holds the previous run's files until the new one finishes.
  const live = (await index.list()).filter(({ name, state }) => name === run && isLive(state));
  return live.length > 0 ? chooseByName(run, live, prefer, onNote) : inFolder;
}

/** Opens the store or server in which `run` is to be found, and explains a failure in terms of that run. */
async function withStoredRun<Value>(
  run: string,
  lookup: RunLookup,
  use: (client: FarmClient, id: string) => Promise<Value>,
): Promise<Value> {
  const { store, server, token } = lookup;
  let isOpen = false;
  try {
    return await withFarm({ store, server, token }, async (client) => {
      isOpen = true;
      return use(client, await findRunId(client, run, lookup));
    });
  } catch (error) {
    if (isOpen || !(error instanceof InputError)) throw error;
    throw new InputError(
      `${JSON.stringify(run)} has no ${artifactPaths.manifest}. Name a finished run's --out folder, ` +
        `or give its name or id and its store. ${error.message}`,
    );
  }
}

/**
 * Calls `use` with a folder that holds the run's artifact. A folder is used as it is, with no store. For an
 * id or a name, the artifact is fetched into a temporary folder that is removed when `use` ends. `only` lists the
 * files to fetch, for a caller that does not need them all.
 */
export async function withRunFolder<Value>(
  run: string,
  lookup: RunLookup & { readonly only?: readonly string[] },
  use: (folder: string) => Promise<Value>,
): Promise<Value> {
  const { ArtifactFolder } = await import("@foldfarm/serving");
  if (ArtifactFolder.find(run) !== undefined) return use(run);
  const { writeRunFolder } = await import("./run-folder.ts");
  const folder = await mkdtemp(join(tmpdir(), "foldfarm-run-"));
  try {
    await withStoredRun(run, lookup, async (client, id) => {
      const result = await client.result(id);
      const files = Object.entries(result.files).filter(
        ([path]) => lookup.only?.includes(path) ?? path.startsWith(artifactPaths.folder),
      );
      await writeRunFolder(client, id, { ...result, files: Object.fromEntries(files) }, folder);
    });
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
