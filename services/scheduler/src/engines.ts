import type { WorkerInfo } from "@foldfarm/queue";

/** Each engine that some worker has, at the version that the most slots have. */
export function offeredEngines(workers: readonly WorkerInfo[]): Record<string, string> {
  const slots = new Map<string, number>();
  const offers = workers.flatMap((worker) =>
    Object.entries(worker.engines).map(([name, version]) => {
      const offer = `${name} ${version}`;
      slots.set(offer, (slots.get(offer) ?? 0) + worker.slots);
      return { name, version, offer };
    }),
  );
  offers.sort((a, b) => (slots.get(a.offer) ?? 0) - (slots.get(b.offer) ?? 0));
  return Object.fromEntries(offers.map(({ name, version }) => [name, version]));
}
