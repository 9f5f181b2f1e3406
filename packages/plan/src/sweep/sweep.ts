import type { LearnerMember, SweepSettings } from "@foldfarm/core";
import type { Hash, Trial } from "@foldfarm/formats";
import type { LearnerSpec } from "@foldfarm/learners";
import { blendMembers } from "../blend.ts";
import { type FinishedMember, partsOf } from "../finished-member.ts";
import { compareWith, type Comparison, gainOf } from "../compare.ts";
import type { Member } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { Trainer, type TrainerOptions } from "../training/trainer.ts";
import { Proposer } from "./proposer.ts";
import { type Point, spaceOf, trialCount } from "./space.ts";

export interface Sweep {
  readonly name: string;
  readonly settings: LearnerMember;
  readonly spec: LearnerSpec;
  readonly place: number;
  readonly resolve: (name: string, settings: LearnerMember) => Member;
}

/** What trials are measured against: the best so far, or the blend so far. */
interface Rival {
  readonly oof: Hash;
  readonly loss: number;
}

/** After this share of its folds, a trial stops if it trails by more than this many standard errors. */
const RUNGS = [
  { share: 0.2, errors: 1 },
  { share: 0.4, errors: 0.5 },
];

function isHopeless(comparison: Comparison, errors: number, { rank }: SweepSettings): boolean {
  const trails = comparison.loss - comparison.rivalLoss > errors * comparison.standardError;
  return comparison.beatsChance && trails && (rank === "loss" || comparison.share === 0);
}

interface Outcome {
  readonly member?: FinishedMember;
  /** Whether this trial or its rival clearly predicts better than chance. */
  readonly beatsChance?: boolean;
  readonly trial: Pick<Trial, "state" | "loss" | "gain" | "seconds">;
}

async function runTrial(
  trainer: Trainer,
  rival: Rival | undefined,
  settings: SweepSettings,
  scope: Scope,
): Promise<Outcome> {
  const folds = scope.tables.folds.length;
  for (const { share, errors } of rival && settings.prune ? RUNGS : []) {
    const count = Math.ceil(share * folds);
    if (count === folds) break;
    const cells = await trainer.cells(count);
    const comparison = await compareWith(rival?.oof, partsOf(cells), scope);
    if (!isHopeless(comparison, errors, settings)) continue;
    const seconds = cells.reduce((sum, { shard }) => sum + shard.seconds, 0);
    const loss = (rival?.loss ?? 0) + comparison.loss - comparison.rivalLoss;
    return { trial: { state: "pruned", loss, gain: gainOf(comparison), seconds } };
  }
  const member = await trainer.finish();
  const comparison = await compareWith(rival?.oof, [{ predictions: member.oof }], scope);
  return {
    member,
    beatsChance: comparison.beatsChance,
    trial: {
      state: "finished",
      loss: comparison.loss,
      gain: rival && gainOf(comparison),
      seconds: member.summary.seconds,
    },
  };
}

async function rivalAmong(
  finished: readonly { member: FinishedMember; loss: number }[],
  { rank }: SweepSettings,
  scope: Scope,
): Promise<Rival | undefined> {
  if (finished.length === 0) return undefined;
  const { member, loss } = finished.reduce((best, next) => (next.loss < best.loss ? next : best));
  if (rank === "loss") return { oof: member.oof, loss };
  const { oof } = (
    await blendMembers(
      finished.map((each) => each.member),
      scope,
    )
  ).shard.blobs;
  return { oof, loss: (await compareWith(undefined, [{ predictions: oof }], scope)).loss };
}

/** Lower is better. With `rank: blend`, trials that improve the blend come first, and the rest go by their own loss. */
function badnessOf({ loss, gain }: Outcome["trial"], { rank }: SweepSettings): number {
  return loss === undefined ? Infinity : rank === "blend" && gain ? -gain : loss;
}

/**
 * Proposes, trains and judges in whole batches, whose bounds do not depend on the number of trials. So workers
 * make no difference, and a longer sweep starts with a shorter one's trials.
 */
export async function runSweep(
  sweep: Sweep,
  roster: Roster,
  scope: Scope,
  options: TrainerOptions,
): Promise<undefined> {
  const { name, settings: stated, spec, resolve } = sweep;
  const settings = stated.sweep!;
  const proposer = new Proposer(settings, spaceOf(stated, spec), resolve(name, stated).training.params);
  const trials: Trial[] = [];
  const finished: { member: FinishedMember; loss: number }[] = [];
  roster.sweeps.push({ name: scope.prefix + name, learner: stated.learner, trials });

  const attempt = async (point: Point, index: number, rival?: Rival): Promise<Outcome & { name: string }> => {
    const trainer = new Trainer(
      resolve(`${name}#${index + 1}`, { ...stated, params: { ...stated.params, ...point } }),
      scope,
      options,
    );
    let outcome: Outcome = { trial: { state: "failed", seconds: 0 } };
    await roster.enrol(
      trainer.name,
      [sweep.place, index],
      async () => (outcome = await runTrial(trainer, rival, settings, scope)).member,
    );
    return { name: trainer.name, ...outcome };
  };

  // Until some trial beats chance, the leaders are only the luckiest, and to search near them would flatter the score.
  let hasSignal = false;
  // Without pruning or learning from results, nothing waits for anything.
  const isAdaptive = settings.prune || settings.method === "tpe" || settings.rank === "blend";
  while (trials.length < trialCount(stated) && !roster.closed) {
    const size = !isAdaptive ? Infinity : trials.length === 0 ? 1 : settings.batch;
    const points = Array.from({ length: Math.min(size, trialCount(stated) - trials.length) }, () =>
      proposer.next(hasSignal),
    ).filter((point) => point !== undefined);
    if (points.length === 0) break;
    const rival = await rivalAmong(finished, settings, scope);
    const outcomes = await Promise.all(
      points.map((point, index) => attempt(point, trials.length + index, rival)),
    );
    hasSignal ||= outcomes.some(({ beatsChance }) => beatsChance);
    outcomes.forEach(({ name, trial, member }, index) => {
      proposer.judge(points[index], badnessOf(trial, settings));
      // A trial that the budget cut short did not fail.
      if (trial.state !== "failed" || !roster.closed) trials.push({ name, params: points[index], ...trial });
      if (member) finished.push({ member, loss: trial.loss! });
    });
  }
  if (isAdaptive && !hasSignal && finished.length > 0) {
    scope.farm.note(
      `No trial of "${name}" clearly beats chance, so the sweep pruned none and did not steer towards any.`,
    );
  }
  return undefined;
}
