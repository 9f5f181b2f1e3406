import { customMetric, findMetric, InputError, isBuiltInMetric, type Metric } from "@foldfarm/core";
import type { MetricFacts, MetricName } from "@foldfarm/formats";
import { importPlugin, pluginEngine, probeEngines } from "@foldfarm/learners";

export async function loadMetric({ name, plugin }: MetricName): Promise<Metric> {
  if (!plugin) return findMetric(name);
  const { module } = await importPlugin(name, plugin.version);
  return customMetric({ ...(module.default as object), name });
}

/** The metric that a saved model names. As in a run, a plug-in of that name comes before a built-in metric. */
export async function loadSavedMetric(name: string): Promise<Metric> {
  const [status] = await probeEngines([pluginEngine(name)]);
  if (status.available)
    return loadMetric({ name, plugin: { name: pluginEngine(name), version: status.version } });
  if (isBuiltInMetric(name)) return findMetric(name);
  throw new InputError(
    `The run's metric ${JSON.stringify(name)} is a plug-in. ${status.reason} ${status.remedy}`,
  );
}

export function factsOf(metric: Metric, plugin?: MetricName["plugin"]): MetricFacts {
  const { name, higherIsBetter, needs, loss, relativeTo } = metric;
  const { logScale = false, listed } = needs === "label" || needs === "score" ? {} : metric;
  return { name, plugin, higherIsBetter, needs, loss, relativeTo, logScale, listed };
}
