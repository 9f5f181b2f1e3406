import { type LearnerMember, learnerMember, outputCount } from "@foldfarm/core";
import type { RunSetup } from "@foldfarm/formats";
import { resolveMember } from "../members.ts";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { foldRows } from "../tables.ts";
import type { LearnerPreset } from "./presets.ts";
import { PLAIN, type View } from "./views.ts";

/** A member that the portfolio made from a preset and a feature view. The journal stores it as JSON. */
export interface PortfolioMember {
  readonly name: string;
  /** The name of its preset. Stored journals spell the field so. */
  readonly recipe: string;
  readonly view: string;
  readonly settings: LearnerMember;
  /** Set for a tryout, which trains only this many folds. The member trains the rest only if it is started again. */
  readonly tryoutFolds?: number;
}

/** A member that could be trained next. */
export interface Option {
  readonly member: PortfolioMember;
  /** The percentage of the blend's loss that it should remove. Infinite for a scout, so that scouts go first. */
  readonly value: number;
}

export const isVariation = ({ recipe }: PortfolioMember): boolean => recipe.includes("#");

export function wantsPortfolio({ experiment }: RunSetup): boolean {
  return experiment.members === undefined || experiment.portfolio !== undefined;
}

/** Refuses a learner in `portfolio.learners` that does not exist, or that no worker can train. */
export function checkPortfolio({ experiment, engines }: RunSetup): void {
  for (const learner of experiment.portfolio?.learners ?? []) {
    resolveMember(learner, learnerMember.parse({ learner }), "portfolio", engines, {
      name: "accuracy",
      logScale: false,
    });
  }
}

export function memberFromPreset(
  preset: LearnerPreset,
  wantedView: View,
  { setup, tables }: Scope,
): PortfolioMember {
  const { name, learner } = preset;
  const { readsText, portfolio: traits } = specFor(learner, setup.engines);
  // Views transform numbers and categories, which matter little to a learner that reads text.
  const view = readsText ? PLAIN : wantedView;
  const { columns, task, texts } = tables.train.facts;
  const rows = foldRows(tables);
  const shape = {
    rows,
    columns: columns.length,
    outputs: task.kind === "regression" ? 1 : outputCount(task),
  };
  const params = preset.params(rows);
  // With text, a refit would need one more slow encoder.
  const savesOneModel = rows >= (traits?.refitsFrom ?? Infinity) && !texts;
  const { seeds, refit = savesOneModel || undefined } = setup.experiment.portfolio ?? {};
  return {
    name: name + view.name,
    recipe: name,
    view: view.name,
    settings: learnerMember.parse({
      learner,
      params: traits?.coarsen?.(params, shape) ?? params,
      features: view.transforms,
      series: view.series,
      seeds,
      refit,
    }),
  };
}
