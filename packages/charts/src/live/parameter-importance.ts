import { emptyState } from "../parts/cards.ts";
import { formatShare } from "@foldfarm/core/format";
import { bars, figures, table } from "../parts/table.ts";
import { type Effect, mainEffects } from "./main-effects.ts";
import { judgedTrials, type SweepData } from "./trials.ts";

const FEWEST_TRIALS = 8;

export function parameterImportance(sweep: SweepData): HTMLElement {
  const trials = judgedTrials(sweep);
  const effects = trials.length < FEWEST_TRIALS ? [] : mainEffects(trials);
  if (effects.length === 0)
    return emptyState(`This needs ${FEWEST_TRIALS} trials that have a loss and known parameters.`);
  return table("Parameter importance", effects, [
    { head: "Parameter", cell: ({ parameter }) => parameter },
    bars(
      figures("Variance explained", ({ share }: Effect) => share, formatShare),
      effects,
      1,
    ),
  ]);
}
