import { createRng, sweepSpace } from "@foldfarm/core";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { pointAt } from "../sweep/space.ts";
import { type Offer, offerOf, usableRecipes } from "./offer.ts";
import { type Recipe, SCOUT, SEED_GAINS, STACKER } from "./recipes.ts";
import type { Standing } from "./running-blend.ts";
import { PLAIN, type View, viewsFor } from "./views.ts";

export interface ValuedOffer {
  readonly offer: Offer;
  /** The percentage of the blend's loss that it should remove. Infinite for scouts, which go before all else. */
  readonly value: number;
}

interface Admitted {
  readonly offer: Offer;
  readonly isOpen: boolean;
  /** Once it has finished. */
  readonly standing?: Standing;
}
/** Oldest first. A member appears again each time that it is given a further seed. */
export type History = readonly Admitted[];

/** A view that scouts this much worse than the best is not worth a second member. */
const VIEW_TOLERANCE = 1.015;
/** A richer view costs more, so it must win by this much. */
const VIEW_MARGIN = 0.998;
const MOST_SEEDS = 32;
/** More only slow the blend down, and give it more chances to fit noise. */
const MOST_VARIATIONS = 24;
const VARIATION_WORTH = 0.8;
/** The stack should see the members as they will end, and still have time to train. */
const STACK_FROM = 0.7;
const STACKED = { fewest: 3, most: 4 };
/** On a smaller table, what a stack gains cannot be told from noise. */
const FEWEST_ROWS_TO_STACK = 2000;

const latest = (history: History): Admitted[] => [
  ...new Map(history.map((each) => [each.offer.name, each])).values(),
];

/** Decides what is worth training next, from how each view and each family of learners has done on this table. */
export class Portfolio {
  private readonly recipes: Recipe[];
  private readonly views: View[];
  private readonly canBoost: boolean;
  private readonly offered = new Map<string, Offer>();

  constructor(private readonly scope: Scope) {
    this.recipes = usableRecipes(scope);
    this.views = viewsFor(scope.tables.train.facts.columns);
    this.canBoost = this.recipes.some(({ learner }) => learner === SCOUT.learner);
  }

  /** `progress` is the share of the budget that is gone. */
  offers(history: History, progress: number): ValuedOffer[] {
    const scouts = history.filter(({ offer }) => offer.recipe === SCOUT.name);
    const scout = this.canBoost ? this.nextScout(scouts) : undefined;
    const scouting = scout ? [{ offer: this.offer(SCOUT, scout), value: Infinity }] : [];
    // Waiting for the scouts idles a core briefly, and makes every budget choose the same views.
    if (scouts.some(({ isOpen }) => isOpen)) return scouting;

    const [best, second] = this.rankViews(scouts);
    const isAdmitted = (name: string) => history.some(({ offer }) => offer.recipe === name);
    const isReady = ({ after }: Recipe) =>
      history.some(({ offer, standing }) => standing && offer.recipe === after) ||
      !this.recipes.some(({ name }) => name === after);
    const fresh = [...this.recipes.filter(isReady), ...this.variations(history)].filter(
      ({ name }) => !isAdmitted(name),
    );
    // The others get their turn where there is no time for the next scout.
    return [
      ...scouting,
      ...fresh.map((recipe) => ({
        offer: this.offer(recipe, recipe.view ? second : best),
        value: recipe.worth * familyFactor(recipe.learner, history),
      })),
      ...(this.scope.setup.experiment.portfolio?.seeds === undefined ? furtherSeeds(history) : []),
      ...(this.canBoost && progress >= STACK_FROM && !isAdmitted(STACKER.name)
        ? this.stack(history, best)
        : []),
    ];
  }

  private offer(recipe: Recipe, view: View): Offer {
    const name = recipe.name + view.name;
    if (!this.offered.has(name)) {
      const offer = offerOf(recipe, view, this.scope);
      const isFaster = recipe.learner === "realmlp" && "openblas" in this.scope.setup.engines;
      if (isFaster) offer.settings.params.backend = "openblas";
      this.offered.set(name, offer);
    }
    return this.offered.get(name)!;
  }

  /** The first two views are always tried, and a later one if the one before it helped. */
  private nextScout(scouts: History): View | undefined {
    const [earlier, last] = scouts.slice(-2).map(({ standing }) => standing?.loss ?? NaN);
    return scouts.length < 2 || last < VIEW_MARGIN * earlier ? this.views.at(scouts.length) : undefined;
  }

  private rankViews(scouts: History): [best: View, second: View] {
    const ranked = scouts
      .map(({ standing }, index) => ({
        view: this.views[index],
        loss: (standing?.loss ?? Infinity) / VIEW_MARGIN ** index,
      }))
      .sort((a, b) => a.loss - b.loss);
    const [best = this.views[0], second] = ranked
      .filter(({ loss }) => loss <= VIEW_TOLERANCE * ranked[0].loss)
      .map(({ view }) => view);
    return [best, second ?? best];
  }

  /** When the recipes run out: seeded draws from the default spaces, one at a time for each family. */
  private variations(history: History): Recipe[] {
    return [...new Set(this.recipes.map(({ learner }) => learner))].flatMap((learner) => {
      const own = latest(history).filter(({ offer }) => offer.settings.learner === learner);
      const count = own.filter(({ offer }) => offer.recipe.startsWith(`${learner}#`)).length;
      const base = this.recipes.find((recipe) => recipe.learner === learner)!;
      const { space } = specFor(learner, this.scope.setup.engines);
      if (!space || count >= MOST_VARIATIONS || !own.some(({ standing }) => standing?.weight)) return [];
      const params = (rows: number) => {
        const rng = createRng(count);
        const { learningRate: _, ...free } = sweepSpace.parse(space);
        return { ...base.params(rows), ...pointAt(free, base.params(rows), () => rng.uniform()) };
      };
      return [
        {
          name: `${learner}#${count + 1}`,
          learner,
          params,
          worth: (VARIATION_WORTH * base.worth) / 4,
          view: count % 2 ? ("second" as const) : undefined,
        },
      ];
    });
  }

  private stack(history: History, view: View): ValuedOffer[] {
    const bases = latest(history)
      .flatMap(({ standing }) => (standing?.weight ? [standing] : []))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, STACKED.most)
      .map(({ candidate }) => candidate.name);
    if (bases.length < STACKED.fewest || this.scope.tables.train.facts.rows < FEWEST_ROWS_TO_STACK) return [];
    const offer = this.offer(STACKER, view.name === "+arithmetic" ? PLAIN : view);
    return [{ offer: { ...offer, settings: { ...offer.settings, stack: bases } }, value: STACKER.worth }];
  }
}

/** 1 for a family's first member. Later ones are worth more the more weight it has won, and less the more it has. */
function familyFactor(learner: string, history: History): number {
  const own = latest(history).filter(
    ({ offer }) => offer.settings.learner === learner && offer.recipe !== SCOUT.name,
  );
  if (own.length === 0) return 1;
  const standings = new Map(
    history.flatMap(({ offer, standing }) =>
      standing && offer.settings.learner === learner ? [[offer.name, standing] as const] : [],
    ),
  );
  const weight = [...standings.values()].reduce((sum, standing) => sum + standing.weight, 0);
  return (0.03 + 2 * (standings.size > 0 ? weight : 0.1)) / (1 + own.length / 2);
}

/** With n seeds, the next removes 2 / (n (n + 1)) of what the second did. The last seed's gain is measured. */
function furtherSeeds(history: History): ValuedOffer[] {
  // A stack was trained on its bases as they were.
  const frozen = new Set(history.flatMap(({ offer }) => offer.settings.stack));
  return latest(history).flatMap(({ offer, standing }) => {
    const seeds = offer.settings.seeds as number;
    if (
      !standing ||
      offer.recipe === SCOUT.name ||
      frozen.has(standing.candidate.name) ||
      seeds >= MOST_SEEDS
    )
      return [];
    const first = history.find((each) => each.offer.name === offer.name)!.standing!;
    const measured = (100 * (1 - standing.loss / first.loss)) / (2 * (1 - 1 / seeds));
    const gain = seeds > 1 ? measured : (SEED_GAINS[offer.settings.learner] ?? 0);
    const value = (standing.weight * gain * 2) / (seeds * (seeds + 1));
    return value > 0
      ? [{ offer: { ...offer, settings: { ...offer.settings, seeds: seeds + 1 } }, value }]
      : [];
  });
}
