import { type Experiment, InputError, type MemberSettings, memberSettings, type Metric, parseSettings, suggest } from "@foldfarm/core";
import { BUILT_IN_ENGINE, type Engine, type Settings, type Submission, type Training } from "@foldfarm/formats";
import { findLearner, learners, type LearnerSpec, pluginSpec, remedyFor } from "@foldfarm/learners";

/** A member with every choice made. */
export interface Member {
  readonly name: string;
  readonly spec: LearnerSpec;
  readonly training: Training;
  readonly seeds: readonly number[];
  readonly refit: boolean;
}

const DEFAULT_LEARNERS = ["gbdt", "linear"];
const PLUGIN_PREFIX = "plugin:";

function specFor(learner: string, engines: Submission["engines"]): LearnerSpec {
  const spec = findLearner(learner) ?? (engines[PLUGIN_PREFIX + learner] ? pluginSpec(learner) : undefined);
  if (spec) return spec;
  const plugins = Object.keys(engines).filter((name) => name.startsWith(PLUGIN_PREFIX));
  const names = [...learners.map(({ name }) => name), ...plugins.map((name) => name.slice(PLUGIN_PREFIX.length))];
  throw new InputError(`There is no learner ${JSON.stringify(learner)}. ${suggest(learner, names)}`);
}

function engineFor(spec: LearnerSpec, params: unknown, engines: Submission["engines"]): Engine {
  const offered = { ...engines, [BUILT_IN_ENGINE.name]: BUILT_IN_ENGINE.version };
  const wanted = spec.engines(params);
  const name = wanted.find((engine) => offered[engine] !== undefined);
  if (name !== undefined) return { name, version: offered[name] };
  throw new InputError(
    `The learner "${spec.name}" needs the engine ${wanted[0]}, which no worker has. ${remedyFor(wanted[0])}`,
  );
}

/** Unnamed members take their learner's name, numbered from the second on. */
function namesOf(members: readonly MemberSettings[]): string[] {
  const taken = new Set<string>();
  for (const { name } of members) {
    if (name === undefined) continue;
    if (taken.has(name)) throw new InputError(`Two members are named ${JSON.stringify(name)}. Rename one.`);
    taken.add(name);
  }
  return members.map(({ name, learner }) => {
    if (name !== undefined) return name;
    let free = learner;
    for (let count = 2; taken.has(free); count++) free = `${learner}-${count}`;
    taken.add(free);
    return free;
  });
}

export function statedMembers(experiment: Experiment): MemberSettings[] {
  return experiment.members ?? DEFAULT_LEARNERS.map((learner) => memberSettings.parse({ learner }));
}

export function resolveMembers({ experiment, engines }: Submission, metric: Metric): Member[] {
  const stated = statedMembers(experiment);
  const names = namesOf(stated);
  return stated.map(({ learner, params: given, seeds, classWeight, refit }, index) => {
    const spec = specFor(learner, engines);
    const withDefaults = { ...spec.defaultsFor?.(metric.name), ...given };
    const params = parseSettings(spec.params, withDefaults, `members[${index}].params`) as Settings;
    const logTarget = "logScale" in metric && metric.logScale === true;
    return {
      name: names[index],
      spec,
      training: { learner, version: spec.version, engine: engineFor(spec, params, engines), params, classWeight, logTarget },
      seeds: typeof seeds === "number" ? Array.from({ length: seeds }, (_, seed) => seed) : [...new Set(seeds)],
      refit,
    };
  });
}

/** The settings that give this member again. */
export function settingsOf({ name, training, seeds, refit }: Member): MemberSettings {
  const { learner, params, classWeight } = training;
  return { name, learner, params, seeds: [...seeds], classWeight, refit };
}
