import { learnerMember } from "@foldfarm/core";
import type { Submission } from "@foldfarm/formats";
import { resolveMember } from "../members.ts";
import type { Scope } from "../scope.ts";
import { type Offer, offerOf, usableRecipes } from "./offer.ts";
import { type Recipe, SCOUT } from "./recipes.ts";
import type { Standing } from "./running-blend.ts";
import { type View, VIEWS } from "./views.ts";

export interface ValuedOffer {
  readonly offer: Offer;
  /** Infinite for scouts, which go before all else. */
  readonly value: number;
}

/** What has been admitted so far, with how it did once it has finished. */
export type History = readonly {
  readonly offer: Offer;
  readonly isOpen: boolean;
  readonly standing?: Standing;
}[];

export function checkPortfolio({ experiment, engines }: Submission): void {
  for (const learner of experiment.portfolio?.learners ?? []) {
    resolveMember(learner, learnerMember.parse({ learner }), "portfolio", engines, {
      name: "accuracy",
      logScale: false,
    });
  }
}

export class Portfolio {
  private readonly recipes: Recipe[];
  private readonly views: View[];

  constructor(private readonly scope: Scope) {
    const { rows, columns } = scope.tables.train.facts;
    this.recipes = usableRecipes(scope.submission, rows);
    this.views = VIEWS.filter((view) => view.applies(columns));
  }

  offers(history: History): ValuedOffer[] {
    const { submission } = this.scope;
    const all = [
      ...[[], ...this.views.map((view) => [view])].map((views) => ({
        offer: offerOf(SCOUT, views, submission),
        value: Infinity,
      })),
      ...this.recipes.map((recipe) => ({
        offer: offerOf(recipe, this.views, submission),
        value: recipe.worth,
      })),
    ];
    return all.filter(({ offer }) => !history.some((each) => each.offer.name === offer.name));
  }
}
