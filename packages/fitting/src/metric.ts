import { customMetric, findMetric, type Metric } from "@foldfarm/core";
import type { MetricFacts, MetricName } from "@foldfarm/formats";
import { importPlugin } from "@foldfarm/learners";

export async function loadMetric({ name, plugin }: MetricName): Promise<Metric> {
  if (!plugin) return findMetric(name);
  const { module } = await importPlugin(name, plugin.version);
  return customMetric({ ...(module.default as object), name });
}

export function factsOf(metric: Metric, plugin?: MetricName["plugin"]): MetricFacts {
  const { name, higherIsBetter, needs, loss, relativeTo } = metric;
  const { logScale = false, listed } = needs === "label" || needs === "score" ? {} : metric;
  return { name, plugin, higherIsBetter, needs, loss, relativeTo, logScale, listed };
}
