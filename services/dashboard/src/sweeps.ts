import type { SweepData, TrialData } from "@foldfarm/charts/live";
import { taskWords } from "@foldfarm/core";
import type { Settings, Summary } from "@foldfarm/formats";
import type { JobOf } from "@foldfarm/jobs";
import { groups } from "d3-array";
import { type Runs, progressByMember } from "./runs.ts";
import { estimatedLoss, leaderOf } from "./member-progress.ts";

const TRIAL_NAME = /^(.+)#(\d+)$/s;

function finishedSweeps({ sweeps, task }: Summary): SweepData[] {
  const lossName = taskWords(task).meanLoss;
  return sweeps.map(({ name, trials }) => ({ name, lossName, trials }));
}

/** A job holds all of its learner's parameters. The swept ones are those that differ between trials. */
function keepSwept(trials: readonly TrialData[]): TrialData[] {
  const known = trials.map(({ params }) => params).filter((params) => Object.keys(params).length > 0);
  const swept = [...new Set(known.flatMap(Object.keys))].filter((name) =>
    known.some((params) => JSON.stringify(params[name]) !== JSON.stringify(known[0][name])),
  );
  return trials.map((trial) => ({
    ...trial,
    params: Object.fromEntries(Object.entries(trial.params).filter(([name]) => swept.includes(name))),
  }));
}

/**
 * A run's sweeps. Until it has a summary, trials are reconstructed from their cells, and from their jobs if
 * this process has them.
 */
export async function sweepsOf(runs: Runs, id: string): Promise<SweepData[]> {
  const { result } = await runs.scheduler.record(id);
  if (result) return finishedSweeps(result.summary);
  const table = await runs.table(id);
  const params = new Map<string | undefined, Settings>();
  for (const { job, scheduling } of runs.scheduler.jobsOf(id) ?? [])
    if (job.kind === "fit") params.set(scheduling.place?.member, (job as JobOf<"fit">).params.params);
  const members = progressByMember(table);
  const leader = leaderOf(members);
  const trials = members.flatMap((progress) => {
    const { member: name, seconds, isComplete, hasFailed } = progress;
    const [, sweep, number] = TRIAL_NAME.exec(name) ?? [];
    if (sweep === undefined) return [];
    const state = hasFailed ? "failed" : isComplete ? "finished" : "unfinished";
    const loss = estimatedLoss(progress, leader);
    const trial: TrialData = { name, state, loss, seconds, params: params.get(name) ?? {} };
    return { sweep, number: Number(number), trial };
  });
  trials.sort((a, b) => a.number - b.number);
  return groups(trials, ({ sweep }) => sweep).map(([name, own]) => ({
    name,
    lossName: table.lossName,
    trials: keepSwept(own.map(({ trial }) => trial)),
  }));
}
