import type { SweepSettings } from "@foldfarm/core";
import type { Hash, Trial } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { blendMembers } from "../blend.ts";
import { compareWith, type Comparison, gainOf } from "../compare.ts";
import { type FinishedMember, partsOf } from "../finished-member.ts";
import type { Scope } from "../scope.ts";
import type { Trainer } from "../training/trainer.ts";
import type { TrialProgress } from "./spare-slots.ts";

export interface FinishedTrial {
  readonly member: FinishedMember;
  readonly trainer: Trainer;
  readonly loss: number;
}

export interface Outcome {
  readonly finished?: FinishedTrial;
  /** Whether this trial or its rival clearly predicts better than chance. */
  readonly beatsChance?: boolean;
  readonly trial: Pick<Trial, "state" | "loss" | "gain" | "seconds">;
}

/** What a trial is measured against: the best earlier trial, or the blend of earlier trials. */
export interface Rival {
  readonly oof: Hash;
  readonly loss: number;
  readonly best: FinishedTrial;
}

/** A trial's rival for the first look at it, and for later ones, by when more trials have ended. */
export type ComingRivals = readonly [first: AskForRival, later: AskForRival];
type AskForRival = () => Promise<Rival | undefined>;

/** After this share of its folds, a trial stops if it trails its rival by more than this many standard errors. */
const RUNGS = [
  { share: 0.2, errors: 1 },
  { share: 0.4, errors: 0.5 },
];
/** Fewer rows favour simpler models, so a trial must trail clearly to be stopped on a sample. */
const SAMPLE_ERRORS = 2;

/** The earliest of those with the lowest loss. */
export function bestOf(trials: readonly (FinishedTrial | undefined)[]): FinishedTrial | undefined {
  return trials.reduce((best, next) => (!best || (next && next.loss < best.loss) ? next : best), undefined);
}

export async function blendedRival(
  trials: readonly FinishedTrial[],
  scope: Scope,
): Promise<Rival | undefined> {
  const best = bestOf(trials);
  if (!best) return undefined;
  const members = trials.map(({ member }) => member);
  const { oof } = (await blendMembers(members, scope)).shard.blobs;
  return { oof, loss: (await compareWith(undefined, [{ predictions: oof }], scope)).loss, best };
}

/** Lower is better. With `rank: blend`, trials that improve the blend come first, and the rest go by their own loss. */
export function badnessOf({ loss, gain }: Pick<Trial, "loss" | "gain">, rank: SweepSettings["rank"]): number {
  return loss === undefined ? Infinity : rank === "blend" && gain ? -gain : loss;
}

/**
 * Trains a trial a few folds at a time, and stops once it is clearly worse than its rival. It has no `rivals` if it is
 * the first, or if no trial depends on another.
 */
export async function runTrial(
  progress: TrialProgress,
  rivals: ComingRivals | undefined,
  settings: SweepSettings,
  scope: Scope,
): Promise<Outcome> {
  const { trainer } = progress;
  const { folds, ties } = scope.tables;
  const pruned = (
    comparison: Comparison,
    errors: number,
    rival: Rival,
    seconds: number,
  ): Outcome | undefined => {
    const gap = comparison.loss - comparison.rivalLoss;
    const mayHelpBlend = settings.rank === "blend" && comparison.share > 0;
    if (!comparison.beatsChance || gap <= errors * comparison.standardError || mayHelpBlend) return undefined;
    return { trial: { state: "pruned", loss: rival.loss + gap, gain: gainOf(comparison), seconds } };
  };
  const prunes = rivals !== undefined && settings.prune;

  let sampleSeconds = 0;
  if (prunes && settings.sample !== undefined) {
    const job = createJob("sampleFold", { share: settings.sample }, { fold: folds.at(ties.times ? -1 : 0)! });
    const { fold } = (await scope.farm.need(job)).blobs;
    const [own, rival] = await Promise.all([trainer.tryOn(fold), rivals[0]()]);
    sampleSeconds = own.seconds;
    if (rival) {
      const theirs = await rival.best.trainer.tryOn(fold);
      const comparison = await compareWith(theirs.predictions, [{ predictions: own.predictions }], scope);
      const outcome = pruned(comparison, SAMPLE_ERRORS, rival, sampleSeconds);
      if (outcome) return outcome;
    }
    progress.rungsPassed++;
  }

  for (const [rung, { share, errors }] of (prunes ? RUNGS : []).entries()) {
    const count = Math.ceil(share * folds.length);
    if (count === folds.length) break;
    const [cells, rival] = await Promise.all([trainer.cells(count), rivals?.[rung]()]);
    if (!rival) break;
    const seconds = cells.reduce((sum, { shard }) => sum + shard.seconds, sampleSeconds);
    const outcome = pruned(await compareWith(rival.oof, partsOf(cells), scope), errors, rival, seconds);
    if (outcome) return outcome;
    progress.rungsPassed++;
  }

  const [member, rival] = await Promise.all([trainer.finish(), rivals?.[1]()]);
  const comparison = await compareWith(rival?.oof, [{ predictions: member.oof }], scope);
  const { loss, beatsChance } = comparison;
  const seconds = sampleSeconds + member.summary.seconds;
  return {
    finished: { member, trainer, loss },
    beatsChance,
    trial: { state: "finished", loss, gain: rival && gainOf(comparison), seconds },
  };
}
