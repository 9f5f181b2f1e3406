import { type Names, resolveMember } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { Trainer } from "../trainer.ts";
import { offerOf, usableRecipes, wantsPortfolio } from "./offer.ts";
import { QUICK } from "./recipes.ts";
import { viewsFor } from "./views.ts";

/** A few quick members, which depend on the table's shape alone. */
export async function trainQuickPortfolio(names: Names, roster: Roster, scope: Scope): Promise<void> {
  const { setup, tables } = scope;
  if (!wantsPortfolio(setup)) return;
  const { columns, metric } = tables.train.facts;
  const views = viewsFor(columns);
  const recipes = usableRecipes(scope);
  const quick = recipes.filter(({ name }) => QUICK.includes(name));
  const firstOfOthers = (setup.experiment.portfolio?.learners ?? [])
    .filter((learner) => !quick.some((recipe) => recipe.learner === learner))
    .flatMap((learner) => recipes.find((recipe) => recipe.learner === learner) ?? []);
  await Promise.all(
    [...quick, ...firstOfOthers].map((recipe, index) => {
      // With no scouts to say which view suits, half of the members take the simplest and half the richest.
      const { name, settings } = offerOf(
        recipe,
        views[index < QUICK.length / 2 ? 0 : views.length - 1],
        scope,
      );
      const trainer = new Trainer(
        resolveMember(names.take(name), settings, "portfolio", setup.engines, metric),
        scope,
      );
      return roster.enrol(trainer.name, [Number.MAX_SAFE_INTEGER, index], () => trainer.candidate());
    }),
  );
}
