import { InputError } from "@foldfarm/core";
import { BUILT_IN_ENGINE, type Engine, type Failure, type RunSetup } from "@foldfarm/formats";
import { checkSetup, UnknownLearnerError } from "@foldfarm/plan";
import type { WorkerInfo } from "@foldfarm/queue";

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
