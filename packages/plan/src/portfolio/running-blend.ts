import { geometricMean, recencyOf } from "@foldfarm/ensemble";
import type { Hash } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { compareWith } from "../compare.ts";
import { type Cell, type FinishedMember, partsOf } from "../finished-member.ts";
import type { Scope } from "../scope.ts";

/** How a finished member has done. */
export interface MemberScore {
  readonly name: string;
  /** The loss of its own OOF predictions. */
  readonly loss: number;
  /** Its weight in the running blend, which falls as other members join. */
  weight: number;
  /** Only after a tryout: the percentage of the blend's loss that it might remove. Its `loss` is then an estimate. */
  readonly promise?: number;
}

/** The blend has stalled if the later half of its members, and at least this many, have not clearly improved it. */
const FEWEST_TO_STALL = 48;
/** That is tested each time that this many more have joined. */
const JOINS_A_TEST = 16;
/** Members are picked for doing well on these very rows, so a gain must exceed this many standard errors. */
const CLEAR_ERRORS = 2;
/** On a very large table, even a clear gain is not worth more training if it is under this share of the loss. */
const LEAST_GAIN = 0.0002;

/** A series' members are judged span by span, as its blend judges them, so that one hard span does not rank them alone. */
async function typicalLoss(cells: readonly Cell[], scope: Scope): Promise<number> {
  const { folds } = scope.tables;
  const lossOn = async (fold: Hash) =>
    (await compareWith(undefined, partsOf(cells.filter((cell) => cell.fold === fold)), scope)).loss;
  return geometricMean(
    await Promise.all(folds.map(lossOn)),
    folds.map((_, span) => recencyOf(span, folds.length)),
  );
}

/** A rough blend that each member joins as it finishes. It only steers the budget: the real blend is fitted afresh. */
export class RunningBlend {
  /** Whether some member clearly predicts better than chance. */
  hasSignal = false;
  hasStalled = false;
  /** The mixture after each member joined. */
  private readonly mixtures: Hash[] = [];
  private readonly scores = new Map<string, MemberScore>();

  /** The loss of the latest mixture. */
  private loss?: number;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly scope: Scope,
    private readonly isWanted: () => boolean,
  ) {}

  /** Members join one at a time, in the order of these calls. Those still waiting when it is no longer wanted do not. */
  add(member: FinishedMember): Promise<MemberScore | undefined> {
    const joined = this.last.then(() => (this.isWanted() ? this.join(member) : undefined));
    this.last = joined;
    return joined;
  }

  /** Measures a tryout against the blend on the same rows. The blend does not change. */
  async judge(name: string, cells: readonly Cell[]): Promise<MemberScore> {
    const whole = this.loss;
    const { loss, rivalLoss, hopefulLoss } = await compareWith(
      this.mixtures.at(-1),
      partsOf(cells),
      this.scope,
    );
    if (whole === undefined || rivalLoss === 0) return { name, loss, weight: 0, promise: 0 };
    return {
      name,
      loss: (whole * loss) / rivalLoss,
      weight: 0,
      promise: 100 * (1 - hopefulLoss / rivalLoss),
    };
  }

  private async join({ name, oof, cells }: FinishedMember): Promise<MemberScore> {
    const { mixtures, scope } = this;
    const mixture = mixtures.at(-1);
    const comparison = await compareWith(mixture, [{ predictions: oof }], scope);
    const share = mixture === undefined ? 1 : comparison.share;
    const job = mixture && share > 0 && createJob("mix", { share }, { into: mixture, joining: oof });
    mixtures.push(job ? (await scope.farm.need(job)).blobs.predictions : (mixture ?? oof));
    this.loss = comparison.blendLoss;
    this.hasSignal ||= comparison.beatsChance;
    if (mixtures.length >= 2 * FEWEST_TO_STALL && mixtures.length % JOINS_A_TEST === 0)
      await this.testForStall();
    const loss = scope.tables.series ? await typicalLoss(cells, scope) : comparison.loss;
    for (const score of this.scores.values()) score.weight *= 1 - share;
    const score = { name, loss, weight: share + (this.scores.get(name)?.weight ?? 0) };
    this.scores.set(name, score);
    return score;
  }

  private async testForStall(): Promise<void> {
    const { mixtures, scope } = this;
    const earlier = mixtures[mixtures.length / 2 - 1];
    const { loss, rivalLoss, standardError } = await compareWith(
      earlier,
      [{ predictions: mixtures[mixtures.length - 1] }],
      scope,
    );
    this.hasStalled = rivalLoss - loss <= Math.max(CLEAR_ERRORS * standardError, LEAST_GAIN * rivalLoss);
  }
}
