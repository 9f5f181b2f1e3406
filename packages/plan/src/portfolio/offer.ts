import { type LearnerMember, learnerMember } from "@foldfarm/core";
import type { RunSetup } from "@foldfarm/formats";
import { BUILT_IN } from "@foldfarm/learners";
import { resolveMember } from "../members.ts";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { foldRows } from "../tables.ts";
import { coarsened } from "./coarse-trees.ts";
import { type Recipe, RECIPES } from "./recipes.ts";
import type { View } from "./views.ts";

/** A member that the portfolio could train next. It is journalled, so it stays plain. */
export interface Offer {
  readonly name: string;
  readonly recipe: string;
  readonly view: string;
  readonly settings: LearnerMember;
}

export function wantsPortfolio({ experiment }: RunSetup): boolean {
  return experiment.members === undefined || experiment.portfolio !== undefined;
}

export function checkPortfolio({ experiment, engines }: RunSetup): void {
  for (const learner of experiment.portfolio?.learners ?? []) {
    resolveMember(learner, learnerMember.parse({ learner }), "portfolio", engines, {
      name: "accuracy",
      logScale: false,
    });
  }
}

export function offerOf({ name, learner, params }: Recipe, view: View, { setup, tables }: Scope): Offer {
  const rows = foldRows(tables);
  const { seeds, refit } = setup.experiment.portfolio ?? {};
  return {
    name: name + view.name,
    recipe: name,
    view: view.name,
    settings: learnerMember.parse({
      learner,
      params: learner === "gbdt" ? coarsened(params(rows), rows, tables.train.facts) : params(rows),
      features: view.transforms,
      seeds,
      refit,
    }),
  };
}

/** The recipes that the user allows, that some worker can train, and that suit the table's length. */
export function usableRecipes({ setup: { experiment, engines }, tables }: Scope): Recipe[] {
  const allowed = experiment.portfolio?.learners;
  const listed = RECIPES.filter(({ learner, mostRows = Infinity }) => {
    const spec = specFor(learner, engines);
    const canRun = spec
      .engines(spec.params.parse({}))
      .some((engine) => engine === BUILT_IN || engine in engines);
    return canRun && tables.train.facts.rows <= mostRows && (allowed?.includes(learner) ?? true);
  });
  // A learner that was asked for is never left out, even if the portfolio has no recipe for it.
  const others = (allowed ?? []).filter((learner) => !listed.some((recipe) => recipe.learner === learner));
  return [...listed, ...others.map((learner) => ({ name: learner, learner, params: () => ({}), worth: 2 }))];
}
