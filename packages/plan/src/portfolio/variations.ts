import { createRng, type SweepSpace, sweepSpace } from "@foldfarm/core";
import { specFor } from "../plugins.ts";
import type { Scope } from "../scope.ts";
import { type Point, pointAt } from "../sweep/space.ts";
import { estimate } from "../sweep/tpe.ts";
import { foldRows } from "../tables.ts";
import { isVariation, type PortfolioMember } from "./portfolio-member.ts";
import type { LearnerPreset } from "./presets.ts";
import { type History, latest } from "./started-members.ts";

/** Each learner's first variations are drawn at random, so they are the same under any budget. Later ones are searched for. */
const RANDOM_VARIATIONS = 24;
/** As a share of the worth of the learner's first preset. */
const VARIATION_WORTH = 0.2;
/** Each random variation is more likely than the last to resemble an earlier one. After this many, it is worth half. */
const HALF_WORTH_AFTER = 8;
const DRAWS = 24;
/** A searched variation is drawn near the best members, and away from this many of the latest others. */
const MOST_COMPARED = { best: 25, latest: 100 };

/** Presets with other values from their learner's default search space. */
export class Variations {
  private readonly made = new Map<string, LearnerPreset | undefined>();

  constructor(
    private readonly presets: readonly LearnerPreset[],
    private readonly scope: Scope,
  ) {}

  /** The next one of each learner that has weight in the blend. With `isEager`, also of each that has no result yet. */
  next(history: History, maySearch: boolean, isEager: boolean): LearnerPreset[] {
    const members = latest(history);
    return [...new Set(this.presets.map(({ learner }) => learner))].flatMap((learner) => {
      const own = members.filter(({ settings }) => settings.learner === learner);
      const isAwaited = isEager && own.length > 0 && own.every(({ isOpen }) => isOpen);
      if (!isAwaited && !own.some(({ score }) => score?.weight)) return [];
      const count = own.filter(isVariation).length;
      // A learner that gains nothing by seeds makes nearly the same errors with any parameters.
      const isRich = specFor(learner, this.scope.setup.engines).portfolio?.seedGain !== undefined;
      if (count >= RANDOM_VARIATIONS && !(maySearch && isRich)) return [];
      const name = `${learner}#${count + 1}`;
      if (!this.made.has(name)) this.made.set(name, this.make(name, learner, count, own));
      return this.made.get(name) ?? [];
    });
  }

  /** Undefined if the learner has no search space, or every draw repeats an earlier member. */
  private make(name: string, learner: string, count: number, own: History): LearnerPreset | undefined {
    const { space: stated } = specFor(learner, this.scope.setup.engines);
    if (!stated) return undefined;
    // The learning rate sets a member's cost more than its kind of errors, so the preset's is kept.
    const { learningRate: _, ...space } = sweepSpace.parse(stated);
    const presets = this.presets.filter((preset) => preset.learner === learner);
    const isRandom = count < RANDOM_VARIATIONS;
    const base = (!isRandom && count % 3 === 0 && bestPreset(presets, own)) || presets[0];
    const fixed = base.params(foldRows(this.scope.tables));

    const rng = createRng(count);
    const ranked = isRandom ? [] : rankByGain(own).map((member) => pointOf(member, space));
    const estimator = ranked.length > 0 ? estimate(space, ranked, ranked.length) : undefined;
    const keyOf = (point: Point) => JSON.stringify(Object.keys(space).map((key) => point[key]));
    const tried = new Set(own.map((member) => keyOf(pointOf(member, space))));
    const draws = Array.from({ length: DRAWS }, () =>
      pointAt(space, fixed, estimator?.draw(rng) ?? (() => rng.uniform())),
    )
      .filter((point) => !tried.has(keyOf({ ...(fixed as Point), ...point })))
      .map((point) => ({ point, ratio: estimator?.ratio(point) ?? 0 }));
    const point = draws.sort((a, b) => b.ratio - a.ratio).at(0)?.point;
    return (
      point && {
        name,
        learner,
        params: () => ({ ...fixed, ...point }),
        worth:
          (VARIATION_WORTH * presets[0].worth) / (1 + Math.min(count, RANDOM_VARIATIONS) / HALF_WORTH_AFTER),
        view: count % 2 ? (base.view ?? "second") : undefined,
      }
    );
  }
}

function pointOf({ settings: { params } }: PortfolioMember, space: SweepSpace): Point {
  return Object.fromEntries(Object.entries(params).filter(([name]) => name in space)) as Point;
}

/** Finished members, by their weight in the running blend and then by their own loss. */
function rankByGain(own: History): History {
  const finished = own.filter(({ score }) => score);
  const ranked = finished.toSorted(
    (a, b) => b.score!.weight - a.score!.weight || a.score!.loss - b.score!.loss,
  );
  const recent = new Set(finished.slice(-MOST_COMPARED.latest));
  return ranked.filter((member, place) => place < MOST_COMPARED.best || recent.has(member));
}

function bestPreset(presets: readonly LearnerPreset[], own: History): LearnerPreset | undefined {
  const finished = own.filter(({ score, recipe }) => score && presets.some(({ name }) => name === recipe));
  const best = finished.sort((a, b) => a.score!.loss - b.score!.loss).at(0);
  return presets.find(({ name }) => name === best?.recipe);
}
