import { type Names, resolveMember } from "../members.ts";
import type { Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import { Trainer } from "../trainer.ts";
import { offerOf, usableRecipes, wantsPortfolio } from "./offer.ts";
import { QUICK } from "./recipes.ts";
import { VIEWS } from "./views.ts";

/** A few quick members, which depend on the table's shape alone. */
export async function trainQuickPortfolio(names: Names, roster: Roster, scope: Scope): Promise<void> {
  const { submission, tables } = scope;
  if (!wantsPortfolio(submission)) return;
  const { rows, columns, metric } = tables.train.facts;
  const views = VIEWS.filter((view) => view.applies(columns));
  const recipes = usableRecipes(submission, rows);
  const quick = recipes.filter(({ name }) => QUICK.includes(name));
  const firstOfOthers = (submission.experiment.portfolio?.learners ?? [])
    .filter((learner) => !quick.some((recipe) => recipe.learner === learner))
    .flatMap((learner) => recipes.find((recipe) => recipe.learner === learner) ?? []);
  const offers = [...quick, ...firstOfOthers].flatMap((recipe, index) =>
    (index === 0 && views.length > 0 ? [[], views] : [views]).map((chosen) =>
      offerOf(recipe, chosen, submission),
    ),
  );
  await Promise.all(
    offers.map(({ name, settings }, index) => {
      const trainer = new Trainer(
        resolveMember(names.take(name), settings, "portfolio", submission.engines, metric),
        scope,
      );
      return roster.enrol(trainer.name, [Number.MAX_SAFE_INTEGER, index], () => trainer.candidate());
    }),
  );
}
