import { BUILT_IN, learners, type PortfolioTraits, type Preset } from "@foldfarm/learners";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { foldRows } from "../tables.ts";
import { hasTextFor } from "./text.ts";
import { learntWorth } from "./worth.ts";

export interface LearnerPreset extends Preset {
  readonly learner: string;
  readonly worth: number;
}

/** A preset as its learner declares it, whose worth may depend on the table. */
type DeclaredPreset = Preset & { readonly learner: string };

/** The worth of a preset that has none stated or measured, such as the defaults of a learner that the user lists. */
const DEFAULT_WORTH = 1;

const orderOf = ({ order = Number.MAX_SAFE_INTEGER }: Preset): number => order;

function collect(
  pick: (traits: PortfolioTraits) => Preset | readonly Preset[] | undefined,
): DeclaredPreset[] {
  return learners.flatMap(({ name: learner, portfolio }) =>
    [(portfolio && pick(portfolio)) ?? []].flat().map((preset) => ({ ...preset, learner })),
  );
}

/** The presets of every learner, in order. */
export const PRESETS = collect(({ presets }) => presets).sort((a, b) => orderOf(a) - orderOf(b));

/** The presets that the user allows, that some worker can train, and that suit the table. */
export function usablePresets(scope: Scope): LearnerPreset[] {
  const {
    setup: { experiment, engines },
    tables,
  } = scope;
  const allowed = experiment.portfolio?.learners;
  const listed = PRESETS.filter((preset) => hasTextFor(preset, scope)).filter(
    ({ learner, mostRows = Infinity }) => {
      const spec = specFor(learner, engines);
      const canRun = spec
        .engines(spec.params.parse({}))
        .some((engine) => engine === BUILT_IN || engine in engines);
      return canRun && tables.train.facts.rows <= mostRows && (allowed?.includes(learner) ?? true);
    },
  );
  // A learner that the user asked for is never left out, even if it has no preset for this table.
  const others = (allowed ?? []).filter((learner) => !listed.some((preset) => preset.learner === learner));
  return [
    ...listed.map((preset) => ({
      ...preset,
      worth:
        preset.worth ?? learntWorth(preset.name, tables.train.facts.task, foldRows(tables)) ?? DEFAULT_WORTH,
    })),
    ...others.map((learner) => ({ name: learner, learner, params: () => ({}), worth: DEFAULT_WORTH })),
  ];
}

/** The preset that scouts or stacks, if any learner of the `usable` presets has one. */
export function presetFor(
  role: "scout" | "stacker",
  usable: readonly LearnerPreset[],
): LearnerPreset | undefined {
  const found = collect((traits) => traits[role]).find((own) =>
    usable.some(({ learner }) => learner === own.learner),
  );
  return found && { worth: DEFAULT_WORTH, ...found };
}
