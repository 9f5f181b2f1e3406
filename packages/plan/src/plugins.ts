import { findMetric, InputError, suggest } from "@foldfarm/core";
import type { Engine, MetricName, RunSetup } from "@foldfarm/formats";
import { findLearner, learners, type LearnerSpec, pluginSpec } from "@foldfarm/learners";

type Engines = RunSetup["engines"];

const PLUGIN_PREFIX = "plugin:";

export class UnknownLearnerError extends InputError {
  /** The engine's name that a plug-in of this name would have. */
  get engine(): string {
    return PLUGIN_PREFIX + this.learner;
  }

  constructor(
    readonly learner: string,
    known: readonly string[],
  ) {
    super(`There is no learner ${JSON.stringify(learner)}. ${suggest(learner, known)}`);
  }
}

function pluginNames(engines: Engines): string[] {
  return Object.keys(engines).flatMap((name) =>
    name.startsWith(PLUGIN_PREFIX) ? [name.slice(PLUGIN_PREFIX.length)] : [],
  );
}

/** The plug-ins that an experiment names as learners or as its metric, in the versions that its run uses. */
export function pluginsOf({ experiment: { members = [], metric }, engines }: RunSetup): Engine[] {
  const named = [metric, ...members.map((member) => ("learner" in member ? member.learner : undefined))];
  return pluginNames(engines)
    .filter((name) => named.includes(name))
    .map((name) => ({ name: PLUGIN_PREFIX + name, version: engines[PLUGIN_PREFIX + name] }));
}

/** A built-in learner, or a plug-in that some worker has. */
export function specFor(learner: string, engines: Engines): LearnerSpec {
  const plugins = pluginNames(engines);
  const spec = findLearner(learner) ?? (plugins.includes(learner) ? pluginSpec(learner) : undefined);
  if (spec) return spec;
  const names = [...learners.map(({ name }) => name), ...plugins];
  throw new UnknownLearnerError(learner, names);
}

/** A plug-in that some worker has, or a built-in metric. */
export function metricFor(name: string, engines: Engines): MetricName {
  if (!pluginNames(engines).includes(name)) return { name: findMetric(name).name };
  return { name, plugin: { name: PLUGIN_PREFIX + name, version: engines[PLUGIN_PREFIX + name] } };
}
