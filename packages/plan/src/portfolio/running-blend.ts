import type { Hash } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { compareWith } from "../compare.ts";
import type { FinishedMember } from "../finished-member.ts";
import type { Scope } from "../scope.ts";

/** How a finished member has done. */
export interface MemberScore {
  readonly name: string;
  /** The loss of its own OOF predictions. */
  readonly loss: number;
  /** Its weight in the running blend, which falls as other members join. */
  weight: number;
}

/** A rough blend that each member joins as it finishes. It only steers the budget: the real blend is fitted afresh. */
export class RunningBlend {
  private readonly scores = new Map<string, MemberScore>();
  private mixture?: Hash;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly scope: Scope) {}

  /** Members join one at a time, in the order of these calls. */
  add(member: FinishedMember): Promise<MemberScore> {
    const joined = this.last.then(() => this.join(member));
    this.last = joined;
    return joined;
  }

  private async join({ name, oof }: FinishedMember): Promise<MemberScore> {
    const { mixture, scope } = this;
    const comparison = await compareWith(mixture, [{ predictions: oof }], scope);
    const share = mixture === undefined ? 1 : comparison.share;
    if (share > 0) {
      const job = mixture && createJob("mix", { share }, { into: mixture, joining: oof });
      this.mixture = job ? (await scope.farm.need(job)).blobs.predictions : oof;
    }
    for (const score of this.scores.values()) score.weight *= 1 - share;
    const score = { name, loss: comparison.loss, weight: share + (this.scores.get(name)?.weight ?? 0) };
    this.scores.set(name, score);
    return score;
  }
}
