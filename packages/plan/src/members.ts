import {
  fileStem,
  InputError,
  type LearnerMember,
  type Loss,
  type MemberSettings,
  parseSettings,
} from "@foldfarm/core";
import { parseMemberFeatures } from "@foldfarm/features";
import {
  BUILT_IN_ENGINE,
  type Engine,
  type MetricFacts,
  type Settings,
  type RunSetup,
  type Training,
} from "@foldfarm/formats";
import { givesSigma, type LearnerSpec, remedyFor } from "@foldfarm/learners";
import { specFor } from "./plugins.ts";

/** A member that is ready to train: its learner, parameters, engine and seeds are all settled. */
export interface Member {
  readonly name: string;
  readonly spec: LearnerSpec;
  readonly training: Training;
  readonly seeds: readonly number[];
  /** The settings that reproduce it, for the lock file. */
  readonly settings: LearnerMember;
}

function engineFor(spec: LearnerSpec, params: unknown, engines: RunSetup["engines"]): Engine {
  const offered = { ...engines, [BUILT_IN_ENGINE.name]: BUILT_IN_ENGINE.version };
  const wanted = spec.engines(params);
  const name = wanted.find((engine) => offered[engine] !== undefined);
  if (name !== undefined) return { name, version: offered[name] };
  throw new InputError(
    `The learner "${spec.name}" needs the engine ${wanted[0]}, which no worker has. ${remedyFor(wanted[0])}`,
  );
}

/** Gives each member a name of its own, such as `gbdt`, then `gbdt-2`. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(stated: readonly MemberSettings[]) {
    for (const name of stated.flatMap((member) => ("run" in member ? [] : (member.name ?? [])))) {
      if (this.taken.has(name))
        throw new InputError(`Two members are named ${JSON.stringify(name)}. Rename one.`);
      this.taken.add(name);
    }
  }

  take(stem: string): string {
    let name = stem;
    while (this.taken.has(name)) {
      this.counts.set(stem, (this.counts.get(stem) ?? 1) + 1);
      name = `${stem}-${this.counts.get(stem)}`;
    }
    this.taken.add(name);
    return name;
  }

  of(member: MemberSettings): string {
    if ("run" in member) return member.run;
    return (
      member.name ??
      this.take(
        "import" in member ? fileStem(member.import).replace(/^oof[_-]|[_-]oof$/i, "") : member.learner,
      )
    );
  }
}

/** The defaults for the metric's loss apply only to parameters that the user has not set, by any of their aliases. */
function paramsOf(spec: LearnerSpec, given: Settings, loss: Loss | undefined, place: string): Settings {
  const parse = (params: Settings) => parseSettings(spec.params, params, place) as Settings;
  const defaults = Object.entries(spec.defaultsFor?.(loss) ?? {});
  if (defaults.length === 0) return parse(given);
  const [own, plain] = [parse(given), parse({})];
  return parse({ ...Object.fromEntries(defaults.filter(([key]) => own[key] === plain[key])), ...given });
}

/** The member's threads if they belong in its cells' hashes, which is when they may change the result. */
function hashedThreads(spec: LearnerSpec, { threads = 1 }: LearnerMember, place: string): number | undefined {
  if (threads === 1 || spec.threads === "same result") return undefined;
  if (spec.threads) return threads;
  throw new InputError(
    `"${place}.threads" is ${threads}, but "${spec.name}" trains on one thread. ` +
      'Remove it, and use more "seeds" or folds to fill more cores.',
  );
}

/** `place` says where the settings stand in the experiment, for messages. */
export function resolveMember(
  name: string,
  given: LearnerMember,
  place: string,
  engines: RunSetup["engines"],
  metric: Pick<MetricFacts, "name" | "logScale"> & Partial<MetricFacts>,
): Member {
  const { learner, classWeight } = given;
  const spec = specFor(learner, engines);
  const params = paramsOf(spec, given.params, metric.loss, `${place}.params`);
  const { recipes, transforms } = parseMemberFeatures(given.features, `${place}.features`);
  const seeds =
    typeof given.seeds === "number"
      ? Array.from({ length: given.seeds }, (_, seed) => seed)
      : [...new Set(given.seeds)];
  const engine = engineFor(spec, params, engines);
  const threads = hashedThreads(spec, given, place);
  return {
    name,
    spec,
    training: {
      learner,
      version: spec.version,
      engine,
      params,
      transforms,
      classWeight,
      threads,
      logTarget: metric.logScale,
      relativeTo: metric.relativeTo,
      sigma:
        (metric.needs === "distribution" && (givesSigma(spec) || given.rescale !== undefined)) || undefined,
    },
    seeds,
    settings: { ...given, name, params, features: [...recipes, ...transforms], seeds, sweep: undefined },
  };
}

/** The earlier members whose predictions a member takes as columns. */
export function basesOf({ stack, residual, rescale }: LearnerMember): string[] {
  return [...new Set([...stack, residual, rescale?.member].filter((base) => typeof base === "string"))];
}

/** The earlier members that label a member's test rows. */
export function teachersOf({ pseudoLabel }: LearnerMember): string[] {
  return [...new Set(pseudoLabel?.from)];
}
