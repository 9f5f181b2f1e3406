import { listNames } from "@foldfarm/core";
import { formatShare, plural } from "@foldfarm/core/format";
import { emptyState } from "../parts/cards.ts";
import { box } from "../parts/dom.ts";
import { bars, figures, table } from "../parts/table.ts";
import { type Effect, mainEffects } from "./main-effects.ts";
import { judgedTrials, type SweepData } from "./trials.ts";

const FEWEST_TRIALS = 20;

/** Only the parameters whose effect stands out from chance are ranked. */
export function parameterImportance(sweep: SweepData): HTMLElement {
  const trials = judgedTrials(sweep);
  if (trials.length < FEWEST_TRIALS)
    return emptyState(
      `Too few trials: this needs ${FEWEST_TRIALS} that have a loss, and there are ${trials.length}.`,
    );
  const effects = mainEffects(trials);
  if (effects.length === 0) return emptyState("The trials' parameters are not known yet.");
  const clear = effects.filter(({ isClear }) => isClear);
  const unclear = effects.filter(({ isClear }) => !isClear).map(({ parameter }) => parameter);
  const doubt = `In ${plural(trials.length, "trial")}, no effect of ${listNames(unclear.sort())} stands out from chance.`;
  if (clear.length === 0) return emptyState(`${doubt} More trials may show one.`);
  return box(
    "stack",
    table("Parameter importance", clear, [
      { head: "Parameter", cell: ({ parameter }) => parameter },
      bars(
        figures("Variance explained", ({ share }: Effect) => share, formatShare),
        clear,
        1,
      ),
    ]),
    unclear.length > 0 && box("caption", doubt),
  );
}
