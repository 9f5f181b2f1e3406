import type { Hash } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import type { Candidate } from "../candidate.ts";
import { compareWith, gainOf } from "../compare.ts";
import type { Scope } from "../scope.ts";

export interface Standing {
  readonly candidate: Candidate;
  /** Its own. */
  readonly loss: number;
  /** The share of the blend's loss that it removed on joining. */
  readonly gain: number;
  weight: number;
}

/** A rough blend that each member joins as it finishes. It only steers the budget: the real blend is fitted afresh. */
export class RunningBlend {
  readonly standings = new Map<string, Standing>();
  private mixture?: Hash;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly scope: Scope) {}

  add(candidate: Candidate): Promise<void> {
    const joined = this.last.then(() => this.join(candidate));
    this.last = joined;
    return joined;
  }

  private async join(candidate: Candidate): Promise<void> {
    const { mixture, scope } = this;
    const comparison = await compareWith(mixture, [{ predictions: candidate.oof }], scope);
    const share = mixture === undefined ? 1 : comparison.share;
    if (share > 0) {
      const job = mixture && createJob("mix", { share }, { into: mixture, joining: candidate.oof });
      this.mixture = job ? (await scope.farm.need(job)).blobs.predictions : candidate.oof;
    }
    for (const standing of this.standings.values()) standing.weight *= 1 - share;
    const weight = share + (this.standings.get(candidate.name)?.weight ?? 0);
    this.standings.set(candidate.name, {
      candidate,
      loss: comparison.loss,
      gain: gainOf(comparison),
      weight,
    });
  }
}
