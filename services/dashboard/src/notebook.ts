import { fileName, isShuffled, kindOfFolds } from "@foldfarm/core";
import type { Change } from "@foldfarm/formats";
import { changesBetween, submittedSettings } from "@foldfarm/plan";
import type { RunRecord } from "@foldfarm/store";
import { LRUCache } from "lru-cache";
import type { ListedRun, RunView } from "./contract.ts";
import { groupByProblem, targetOf } from "./problems.ts";

const LISTED_CHANGES = 3;
const REMEMBERED_PAIRS = 10_000;

/** What differs between two runs as they were submitted. */
export function submittedChanges(first: RunRecord, second: RunRecord): Change[] {
  return changesBetween(submittedSettings(first.setup), submittedSettings(second.setup));
}

/** Scores can be ranked together only if they have the same metric and the same kind of folds. */
function yardstickOf({ result }: RunRecord): string | undefined {
  if (!result) return undefined;
  const { summary, lock } = result;
  return isShuffled(lock.folds) ? summary.metric : `${summary.metric}, folds ${kindOfFolds(lock.folds)}`;
}

function blendedBy({ setup: { experiment, earlier = {} } }: RunRecord): string[] | undefined {
  const { members, portfolio } = experiment;
  if (portfolio || !members?.every((member) => "run" in member)) return undefined;
  return members.map(({ run }) => earlier[run].annotation?.name ?? run);
}

/** Puts each run in its place among the others: its problem, and how it differs from the run before it. */
export class Notebook {
  /** A run's setup never changes, so two runs need to be compared only once. */
  private readonly steps = new LRUCache<string, NonNullable<ListedRun["step"]>>({ max: REMEMBERED_PAIRS });

  /** `records` and `views` are in the same order, newest first. */
  list(records: readonly RunRecord[], views: readonly RunView[]): ListedRun[] {
    const places = new Map<string, Omit<ListedRun, keyof RunView>>();
    for (const runs of groupByProblem(records.toReversed())) {
      let previous: RunRecord | undefined;
      for (const run of runs) {
        const blends = blendedBy(run);
        places.set(run.id, {
          problem: runs[0].id,
          target: targetOf(run),
          table: fileName(run.setup.experiment.data.train),
          yardstick: yardstickOf(run),
          standardError: run.result?.summary.score.standardError,
          blends,
          step: previous && !blends ? this.stepBetween(previous, run) : undefined,
        });
        if (!blends) previous = run;
      }
    }
    return views.map((view) => ({ ...view, ...places.get(view.id)! }));
  }

  private stepBetween(earlier: RunRecord, later: RunRecord): ListedRun["step"] {
    const key = `${earlier.id} ${later.id}`;
    if (!this.steps.has(key)) {
      const changes = submittedChanges(earlier, later);
      this.steps.set(key, {
        from: earlier.id,
        count: changes.length,
        changes: changes.slice(0, LISTED_CHANGES),
      });
    }
    return this.steps.get(key);
  }
}
