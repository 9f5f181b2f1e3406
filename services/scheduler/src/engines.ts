import { BUILT_IN_ENGINE, type Engine, type Failure } from "@foldfarm/formats";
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
