import { BUILT_IN_ENGINE } from "@foldfarm/formats";
import { type EngineStatus, pluginNameOf, probeEngines } from "@foldfarm/learners";
import type { EngineOffer } from "@foldfarm/queue";
import type { Logger } from "pino";

const isFailedPlugin = ({ name, available }: EngineStatus) => !available && pluginNameOf(name) !== undefined;

function versionsOf(statuses: readonly EngineStatus[]): EngineOffer["engines"] {
  const engines = [BUILT_IN_ENGINE, ...statuses.filter((engine) => engine.available)];
  return Object.fromEntries(engines.map(({ name, version }) => [name, version]));
}

/**
 * This machine's engines and plug-ins. A plug-in that fails to load gets a second try, since the cause may have been
 * a passing one. `onFailure` hears of every try that fails.
 */
export async function installedEngines(
  onFailure?: (plugin: string, reason: string) => void,
): Promise<EngineOffer> {
  const first = await probeEngines();
  const second = await probeEngines(first.filter(isFailedPlugin).map(({ name }) => name));
  for (const status of [...first, ...second])
    if (!status.available && isFailedPlugin(status)) onFailure?.(status.name, status.reason);
  const problems = second.flatMap((status) =>
    status.available ? [] : [[status.name, `${status.reason} ${status.remedy}`] as const],
  );
  return { engines: versionsOf([...first, ...second]), unusable: Object.fromEntries(problems) };
}

/** Returns a function like `installedEngines` for a service to call again and again. It logs each new failure once. */
export function watchEngines(log: Logger): () => Promise<EngineOffer> {
  let logged = new Set<string>();
  return async () => {
    const failures = new Set<string>();
    const offer = await installedEngines((plugin, reason) => {
      const failure = `${plugin} ${reason}`;
      if (!logged.has(failure) && !failures.has(failure))
        log.warn({ plugin, reason }, "a plug-in failed to load; it will be tried again");
      failures.add(failure);
    });
    logged = failures;
    return offer;
  };
}
