import { InputError } from "@foldfarm/core";
import { BUILT_IN_ENGINE, type Engine, type Failure, type RunSetup } from "@foldfarm/formats";
import { checkSetup, pluginsOf, UnknownLearnerError } from "@foldfarm/plan";
import type { WorkerInfo } from "@foldfarm/queue";
import type { RunRecord } from "@foldfarm/store";

/**
 * Every engine that some worker has. If workers differ on its version, the one with the most slots is chosen.
 */
export function offeredEngines(workers: readonly WorkerInfo[]): Record<string, string> {
  const slots = new Map<string, number>();
  const staying = workers.filter(({ isDraining }) => !isDraining);
  const offers = staying.flatMap((worker) =>
    Object.entries(worker.engines).map(([name, version]) => {
      const offer = `${name} ${version}`;
      slots.set(offer, (slots.get(offer) ?? 0) + worker.slots);
      return { name, version, offer };
    }),
  );
  offers.sort((a, b) => (slots.get(a.offer) ?? 0) - (slots.get(b.offer) ?? 0));
  return Object.fromEntries(offers.map(({ name, version }) => [name, version]));
}

/**
 * The failure for a job whose engine is not offered. That happens when an earlier run's member must predict
 * with the engine that it trained on, and the engine has since been removed or updated. It also happens when a
 * plug-in is edited during a run.
 */
export function absentEngine(engine: Engine, offered: Readonly<Record<string, string>>): Failure | undefined {
  if (engine.name === BUILT_IN_ENGINE.name) return undefined;
  if (offered[engine.name] === engine.version) return undefined;
  const message = `It needs ${engine.name} ${engine.version}, which this machine no longer has. Run its experiment again.`;
  return { kind: "input", message };
}

/** What to tell the user if workers have this engine or plug-in, but none has the version that a run needs. */
export function describeChangedEngine(
  { name, version }: Engine,
  workers: readonly WorkerInfo[],
): string | undefined {
  const versions = workers.flatMap(({ engines }) => engines[name] ?? []);
  if (versions.length === 0 || versions.includes(version)) return undefined;
  return (
    `The workers' ${name} has changed since this run was submitted, from version ${version} to ${versions[0]}. ` +
    "Submit the experiment again to use the new one. The other members' cells will be reused."
  );
}

/** Why a retry could not train what the run lacks, if one of its plug-ins has been edited. */
export function whyRetryIsFutile(
  { setup, result }: RunRecord,
  workers: readonly WorkerInfo[],
): string | undefined {
  // With every member trained, a retry only makes damaged files again, which may need no plug-in.
  if (result?.summary.failedMembers.length === 0) return undefined;
  return pluginsOf(setup)
    .map((plugin) => describeChangedEngine(plugin, workers))
    .find(Boolean);
}

/** Checks a run's setup. If it names a plug-in that the workers have but cannot run, the error says why. */
export function checkSetupFor(setup: RunSetup, workers: readonly Pick<WorkerInfo, "unusable">[]): void {
  try {
    checkSetup(setup);
  } catch (error) {
    if (!(error instanceof UnknownLearnerError)) throw error;
    const problem = workers.map(({ unusable }) => unusable?.[error.engine]).find(Boolean);
    if (problem === undefined) throw error;
    throw new InputError(`No worker can run the plug-in ${JSON.stringify(error.learner)}. ${problem}`);
  }
}
