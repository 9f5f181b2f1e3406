import { smoothLoss } from "@foldfarm/core";
import { specOf } from "@foldfarm/fitting";
import { learners, type Preset } from "@foldfarm/learners";
import { fitConvexWeights } from "../../../packages/ensemble/src/combiners/convex.ts";
import { Pool, rowsWhere } from "../../../packages/ensemble/src/pool.ts";
import { mix } from "../../../packages/ensemble/src/vectors.ts";
import { PRESETS } from "../../../packages/plan/src/portfolio/presets.ts";
import { type View, viewOf, viewsFor } from "../../../packages/plan/src/portfolio/views.ts";
import type { Trial, TrialTable } from "./trials.ts";

/** The presets that state no worth of their own. */
export const MEASURED = PRESETS.filter(({ worth }) => worth === undefined);

/** Every preset's trial on one table. */
export interface Measured {
  readonly table: TrialTable;
  /** The best scout, with which every blend begins. */
  readonly scout: Trial;
  readonly trials: ReadonlyMap<string, Trial>;
}

export async function measure(table: TrialTable): Promise<Measured> {
  const { rows, target, prepared } = table;
  const train = (learner: string, preset: Preset, { transforms }: View): Promise<Trial> => {
    const outputs = target.task.kind === "regression" ? 1 : target.task.classes.length;
    const shape = { rows, columns: prepared.columns.length, outputs };
    const params = specOf(learner).portfolio?.coarsen?.(preset.params(rows), shape) ?? preset.params(rows);
    const defaults = specOf(learner).defaultsFor?.(smoothLoss(target.task).loss);
    return table.trial({ learner, params: { ...defaults, ...params }, transforms });
  };
  const scouting = learners.find(({ portfolio }) => portfolio?.scout)!;
  const scouts: { view: View; trial: Trial; loss: number }[] = [];
  for (const view of viewsFor(prepared.columns)) {
    const trial = await train(scouting.name, scouting.portfolio!.scout!, view);
    scouts.push({ view, trial, loss: smoothLoss(target.task).ofValues(trial.values, target) });
  }
  const ranked = scouts.sort((a, b) => a.loss - b.loss).map(({ view }) => view);
  const trials = new Map<string, Trial>();
  for (const preset of MEASURED.filter(
    ({ mostRows = Infinity }) => prepared.examples.features.rows <= mostRows,
  ))
    trials.set(preset.name, await train(preset.learner, preset, viewOf(preset, ranked)));
  return { table, scout: scouts[0].trial, trials };
}

/** The loss of a blend of the scout and these presets. Each half of the rows takes its weights from the other half. */
export function blendLoss({ table: { target }, scout, trials }: Measured, names: readonly string[]): number {
  const pool = new Pool(target, [scout.values, ...names.map((name) => trials.get(name)!.values)]);
  const members = [...Array(pool.memberCount).keys()];
  const halves = [0, 1].map((half) => pool.take(rowsWhere(pool.rows, (row) => row % 2 === half)));
  const losses = halves.map((own, half) => {
    const blended = new Float64Array(own.member(0).length);
    mix(own.members(members), fitConvexWeights(halves[1 - half], members), blended);
    return smoothLoss(target.task).ofValues(blended, own.target);
  });
  return (losses[0] + losses[1]) / 2;
}
