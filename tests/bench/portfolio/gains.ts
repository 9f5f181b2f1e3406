import { createRng, mean } from "@foldfarm/core";
import {
  WORTH_ROWS,
  type WorthKind,
  worthKindOf,
  type Worths,
} from "../../../packages/plan/src/portfolio/worth.ts";
import { blendLoss, MEASURED, type Measured } from "./measure.ts";

/** A preset is added to this many random blends, each of the scout and up to `most` other presets. */
const BLENDS = { count: 24, most: 6 };
/** No one table may count for more than this percentage, since a nearly perfect fit can change by any factor. */
const MOST_GAIN = 5;
/** A table counts for less as its size differs, by this deviation in powers of ten, and if its task does. */
const LIKENESS = { size: 0.45, otherKind: 0.3 };
/** Every preset keeps some worth, so that a long budget tries it. */
const LEAST_WORTH = 0.01;

export interface TableGains {
  readonly kind: WorthKind;
  readonly rows: number;
  /** The percentage of a blend's loss that each preset removes. */
  readonly gains: ReadonlyMap<string, number>;
}

export function gainsOn(measured: Measured): TableGains {
  const names = [...measured.trials.keys()];
  const rng = createRng(0);
  const blends = Array.from({ length: BLENDS.count }, (_, at) => {
    const members = rng.shuffle([...names]).slice(0, 1 + (at % BLENDS.most));
    return { members, loss: blendLoss(measured, members) };
  });
  const gainOf = (name: string): number =>
    mean(
      blends
        .filter(({ members }) => !members.includes(name))
        .map(({ members, loss }) => 100 * Math.log(loss / blendLoss(measured, [...members, name]))),
    );
  const { rows, target } = measured.table;
  return {
    kind: worthKindOf(target.task),
    rows,
    gains: new Map(names.map((name) => [name, Math.min(gainOf(name), MOST_GAIN)])),
  };
}

/** Each preset's mean gain on the tables that resemble each kind and size. */
export function worthsFrom(tables: readonly TableGains[]): Worths {
  const worthAt = (name: string, kind: WorthKind, rows: number): number => {
    const tried = tables.filter(({ gains }) => gains.has(name));
    const weights = tried.map((table) => {
      const distance = Math.log10(table.rows / rows) / LIKENESS.size;
      return Math.exp((-distance * distance) / 2) * (table.kind === kind ? 1 : LIKENESS.otherKind);
    });
    const worth = mean(tried.map(({ gains }, at) => weights[at] * gains.get(name)!)) / mean(weights);
    return Math.max(Number(worth.toFixed(2)), LEAST_WORTH);
  };
  const ofKind = (kind: WorthKind): Worths[WorthKind] =>
    Object.fromEntries(
      MEASURED.map(({ name }) => [name, WORTH_ROWS.map((rows) => worthAt(name, kind, rows))]),
    );
  return { regression: ofKind("regression"), classification: ofKind("classification") };
}
