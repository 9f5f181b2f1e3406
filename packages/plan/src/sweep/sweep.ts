import { meanLossName } from "@foldfarm/core";
import type { Trial } from "@foldfarm/formats";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import type { TrainerOptions } from "../training/trainer.ts";
import { Search, type Sweep } from "./search.ts";
import { useSpareSlots } from "./spare-slots.ts";
import { TimeLimit } from "./time-limit.ts";

const TICK_SECONDS = 0.1;

/** Runs a sweep's trials as members. Unless it has a time limit, the same trials finish on any farm. */
export async function runSweep(
  sweep: Sweep,
  roster: Roster,
  scope: Scope,
  options: TrainerOptions,
): Promise<undefined> {
  const { farm } = scope;
  const name = scope.prefix + sweep.name;
  const trials: Trial[] = [];
  const { task, metric } = scope.tables.train.facts;
  roster.sweeps.push({ name, learner: sweep.settings.learner, lossName: meanLossName(task, metric), trials });
  const limit = await TimeLimit.start(name, sweep.settings.sweep!, farm.clock);
  const search = new Search(sweep, roster, scope, options, limit);

  let isOver = false;
  const searching = search.run().finally(() => (isOver = true));
  const supervise = async (): Promise<void> => {
    while (!isOver) {
      await Promise.race([farm.clock.sleep(TICK_SECONDS), searching]);
      if (search.hasFinishedOne && limit.isDue) {
        await limit.end(search.ended);
        for (const [index, trial] of search.trials.entries())
          if (!limit.allows(index)) roster.remove(trial.name);
      }
      // Until the sweep is over, its trials are listed as they end, for the run's live scores.
      for (const index of search.ended.slice(trials.length)) {
        const { name, point, outcome } = search.trials[index];
        trials.push({ name, params: point, ...(await outcome)!.trial });
      }
      useSpareSlots(search.open, search.firstLosses, scope);
    }
  };
  const [outcomes] = await Promise.all([searching, supervise()]);

  trials.length = 0;
  outcomes.forEach((outcome, index) => {
    const { name, point } = search.trials[index];
    if (outcome && limit.allows(index)) trials.push({ name, params: point, ...outcome.trial });
  });
  if (search.isAdaptive && search.hasFinishedOne && !outcomes.some((outcome) => outcome?.beatsChance))
    farm.note(
      `No trial of "${sweep.name}" clearly beats chance, so the sweep pruned none and did not steer towards any.`,
    );
  return undefined;
}
