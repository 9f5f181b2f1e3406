import { InputError, type RunMember, suggest } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import { haveSameRows, namesMember } from "@foldfarm/plan";
import type { FarmClient } from "../client/client.ts";
import { findRunId, type RunLookup, runIdIn } from "./find-run.ts";

interface Choice {
  readonly runs?: readonly string[];
  readonly all?: boolean;
  readonly except?: readonly string[];
}

const hasLeak = ({ summary }: RunResult): boolean =>
  summary.findings.some(({ code }) => code === "likely-leak");

/**
 * The finished runs on the newest run's rows, newest first. Runs with a likely leak come last, because the
 * first run gives the blend its folds and metric.
 */
async function everyRun(client: FarmClient, except: readonly string[]): Promise<RunResult[]> {
  const finished = (await client.list()).filter(
    ({ id, state }) => state === "finished" && !except.includes(id),
  );
  const results = await Promise.all(finished.map(({ id }) => client.result(id)));
  // A run that only blends other runs is skipped, since it has no member of its own.
  const sources = results.filter(
    (result) => haveSameRows(result, results[0]) && result.lock.members?.some((member) => !("run" in member)),
  );
  return sources.toSorted((a, b) => Number(hasLeak(a)) - Number(hasLeak(b)));
}

/** Refuses an unknown name in `--except`. A typo would otherwise keep what the user meant to leave out. */
async function checkExcept(
  client: FarmClient,
  except: readonly string[],
  results: readonly RunResult[],
): Promise<void> {
  if (except.length === 0) return;
  const ids = (await client.list()).map(({ id }) => id);
  const members = results.flatMap(({ summary }) =>
    summary.members.map(({ name }) => `${summary.run}/${name}`),
  );
  const unknown = except.find(
    (part) => !ids.includes(part) && !members.some((name) => namesMember(part, name)),
  );
  if (unknown === undefined) return;
  throw new InputError(
    `--except names ${JSON.stringify(unknown)}, which is neither a run nor a member of one that is blended. ` +
      suggest(unknown, [...ids, ...members]),
  );
}

async function isMemberName(client: FarmClient, part: string): Promise<boolean> {
  const finished = (await client.list()).filter(({ state }) => state === "finished");
  const results = await Promise.all(finished.map(({ id }) => client.result(id)));
  return results.some(({ summary }) => summary.members.some(({ name }) => name === part));
}

/**
 * A part of `--except`, with its run's folder or name replaced by the id. A name stands for every run that has
 * it. A word that is also a member's name, such as "knn", means the member.
 */
async function withIds(client: FarmClient, part: string): Promise<string[]> {
  const inFolder = await runIdIn(part);
  const named = (await client.list()).flatMap(({ id, name }) =>
    name !== undefined && `${part}/`.startsWith(`${name}/`) ? [id + part.slice(name.length)] : [],
  );
  const parts = inFolder === undefined ? named : [inFolder, ...named];
  return parts.length === 0 || (!part.includes("/") && (await isMemberName(client, part))) ? [part] : parts;
}

/**
 * The earlier runs that a request asks for, as members. Runs that it does not name explicitly are screened
 * for leaks and for other kinds of folds.
 */
export async function chooseRuns(
  client: FarmClient,
  choice: Choice,
  { onNote }: RunLookup,
): Promise<RunMember[]> {
  const runs = await Promise.all((choice.runs ?? []).map((run) => findRunId(client, run, { onNote })));
  const except = (await Promise.all((choice.except ?? []).map((part) => withIds(client, part)))).flat();
  const found = choice.all || runs.length === 0 ? await everyRun(client, except) : [];
  const named = await Promise.all(runs.filter((id) => !except.includes(id)).map((id) => client.result(id)));
  await checkExcept(client, except, [...found, ...named]);
  const ids = new Set([...found, ...named].map(({ summary }) => summary.run));
  if (ids.size === 0) {
    const remedy = except.length > 0 ? "Check --store and --except." : "Check --store.";
    throw new InputError(`The store has no finished run to blend. ${remedy}`);
  }
  return [...ids].map((run) => ({
    run,
    ...(!runs.includes(run) && { screen: true }),
    ...(except.length > 0 && { except: [...except] }),
  }));
}
