import { type LearnerMember, learnerMember } from "@foldfarm/core";
import type { Submission } from "@foldfarm/formats";
import { BUILT_IN } from "@foldfarm/learners";
import { specFor } from "../plugins.ts";
import { type Recipe, RECIPES } from "./recipes.ts";
import type { View } from "./views.ts";

/** A member that the portfolio could train next. It is journalled, so it stays plain. */
export interface Offer {
  readonly name: string;
  readonly recipe: string;
  readonly views: readonly string[];
  readonly settings: LearnerMember;
}

export function wantsPortfolio({ experiment }: Submission): boolean {
  return experiment.members === undefined || experiment.portfolio !== undefined;
}

export function offerOf(recipe: Recipe, views: readonly View[], { experiment }: Submission): Offer {
  const { name, learner, params } = recipe;
  const features = views.flatMap(({ transforms }) => transforms);
  return {
    name: [name, ...views.map((view) => view.name)].join("+"),
    recipe: name,
    views: views.map((view) => view.name),
    settings: learnerMember.parse({ learner, params, features, seeds: experiment.portfolio?.seeds }),
  };
}

/** The recipes that the user allows, that some worker can train, and that suit a table of this length. */
export function usableRecipes({ experiment, engines }: Submission, rows: number): Recipe[] {
  const allowed = experiment.portfolio?.learners;
  const listed = RECIPES.filter(({ learner, params, mostRows = Infinity }) => {
    const spec = specFor(learner, engines);
    const canRun = spec
      .engines(spec.params.parse(params))
      .some((engine) => engine === BUILT_IN || engine in engines);
    return canRun && rows <= mostRows && (allowed?.includes(learner) ?? true);
  });
  // A learner that was asked for is never left out, even if the portfolio has no recipe for it.
  const others = (allowed ?? []).filter((learner) => !listed.some((recipe) => recipe.learner === learner));
  return [...listed, ...others.map((learner) => ({ name: learner, learner, params: {}, worth: 1 }))];
}
