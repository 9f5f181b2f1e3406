import { isDeepStrictEqual } from "node:util";
import { type Experiment, type LearnerMember, learnerMember } from "@foldfarm/core";
import { bestTrial, scoredTrials, type Settings } from "@foldfarm/formats";
import { Names } from "@foldfarm/plan";
import type { Scheduler } from "@foldfarm/scheduler";
import { stringify } from "yaml";
import type { SweepView } from "./contract.ts";
import { byName } from "./member-progress.ts";

/** The swept member with a trial's parameters in place of its sweep, as an entry for an experiment file. */
function trialAsYaml({ members = [] }: Experiment, sweep: string, params: Settings): string {
  const names = new Names(members);
  const swept = members.find((member) => names.of(member) === sweep) as LearnerMember;
  const defaults: Settings = learnerMember.parse({ learner: swept.learner });
  const stated = Object.entries({
    ...swept,
    params: { ...swept.params, ...params },
    sweep: undefined,
  }).filter(([key, value]) => key === "learner" || !isDeepStrictEqual(value, defaults[key]));
  return stringify({ members: [Object.fromEntries(stated)] });
}

/** A run's sweeps, from its summary or else from its live scores. */
export async function sweepsOf(scheduler: Scheduler, id: string): Promise<SweepView[]> {
  const { result, setup } = await scheduler.record(id);
  const scores = result?.summary ?? (await scheduler.liveScores(id));
  if (!scores) return [];
  return scores.sweeps.map((sweep) => {
    const best = bestTrial(sweep, scores);
    return {
      name: sweep.name,
      lossName: sweep.lossName,
      metric: scores.metric,
      trials: scoredTrials(sweep, scores).sort((a, b) => byName(a.name, b.name)),
      best: best && { ...best, yaml: trialAsYaml(setup.experiment, sweep.name, best.params) },
    };
  });
}
