import type { SweepSettings } from "@foldfarm/core";
import { handled } from "../handled.ts";
import type { Scope } from "../scope.ts";
import { bestOf, blendedRival, type FinishedTrial, type Outcome, type Rival } from "./trial.ts";

type ComingOutcome = Promise<Outcome | undefined>;

/** With `rank: blend`, the rival is blended again each time that this many more trials have finished. */
const TRIALS_A_BLEND = 4;

/** Finds what each trial is measured against, from the outcomes that the timetable lets it know. */
export class Rivals {
  private settled: Promise<readonly FinishedTrial[]> = Promise.resolve([]);

  constructor(
    private readonly rank: SweepSettings["rank"],
    private readonly scope: Scope,
    private readonly isWanted: () => boolean,
  ) {}

  /** From now on, every rival takes this outcome into account. */
  learnFrom(coming: ComingOutcome): void {
    this.settled = handled(
      Promise.all([this.settled, coming]).then(([finished, outcome]) =>
        outcome?.finished ? [...finished, outcome.finished] : finished,
      ),
    );
  }

  /**
   * Gives a way to ask for the rival, among the sweep's `first` trial, those learnt from so far, and those that are settled
   * `soon`. A blend leaves out the last of these, so that many trials can share it.
   */
  among(first: ComingOutcome, soon: readonly ComingOutcome[]): () => Promise<Rival | undefined> {
    const { settled, rank, scope } = this;
    return async () => {
      const [finished, ...outcomes] = await Promise.all([settled, first, ...(rank === "blend" ? [] : soon)]);
      const more = outcomes.flatMap((outcome) => outcome?.finished ?? []);
      if (rank !== "blend") {
        const best = bestOf([...finished, ...more]);
        return best && { oof: best.member.oof, loss: best.loss, best };
      }
      const { length } = finished;
      const count = length < TRIALS_A_BLEND ? length : length - (length % TRIALS_A_BLEND);
      return this.isWanted()
        ? blendedRival([...new Set([...more, ...finished.slice(0, count)])], scope)
        : undefined;
    };
  }
}
