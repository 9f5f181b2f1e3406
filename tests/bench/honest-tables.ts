import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, findMetric, measure, quantile, type Rng, type Task } from "@foldfarm/core";
import type { SavedModel } from "@foldfarm/serving";

export const KINDS = ["independent", "sorted", "copied", "grouped", "drifting"] as const;
export type Kind = (typeof KINDS)[number];

const METRICS = ["rmse", "roc_auc", "accuracy", "log_loss"] as const;
const COLUMNS = 6;
const FRESH_ROWS = 8000;
const DAYS = 730;
const MILLISECONDS_A_DAY = 86_400_000;

type Row = Record<string, string | number>;

/** A synthetic training table, and fresh rows of the kind that would be predicted after it. */
export interface SyntheticTask {
  readonly metric: string;
  readonly train: readonly Row[];
  readonly fresh: readonly Row[];
}

const rounded = (value: number): number => Math.round(1000 * value) / 1000;
const normals = (rng: Rng, count: number): number[] => Array.from({ length: count }, () => rng.normal());
const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: Math.round(count) }, (_, at) => make(at));

/** Draws rows whose hidden `amount` is a sum of straight, bent and crossed terms of the features, and noise. */
function rowMaker(rng: Rng): (shift?: number, fixed?: readonly number[]) => Row {
  const slopes = normals(rng, COLUMNS).map((slope, at) => slope / (1 + at));
  const [bend, cross] = normals(rng, 2);
  const noise = 0.5 + 1.5 * rng.uniform();
  return (shift = 0, fixed = []) => {
    const x = normals(rng, COLUMNS).map((value, at) => rounded(fixed.at(at) ?? value));
    const signal = x.reduce(
      (sum, value, at) => sum + slopes[at] * value,
      bend * Math.abs(x[1]) + 0.5 * cross * x[0] * x[2],
    );
    return {
      ...Object.fromEntries(x.map((value, at) => [`x${at + 1}`, value])),
      amount: signal + shift + noise * rng.normal(),
    };
  };
}

function drawRows(kind: Kind, rows: number, rng: Rng): Pick<SyntheticTask, "train" | "fresh"> {
  const make = rowMaker(rng);
  const independent = (count: number): Row[] => times(count, () => make());
  switch (kind) {
    case "independent":
      return { train: independent(rows), fresh: independent(FRESH_ROWS) };
    case "sorted":
      return {
        train: independent(rows).sort((a, b) => +a.amount - +b.amount),
        fresh: independent(FRESH_ROWS),
      };
    case "copied": {
      const originals = independent(rows / (1.3 + 2 * rng.uniform()));
      const copies = times(rows - originals.length, () => originals[rng.below(originals.length)]);
      return { train: rng.shuffle([...originals, ...copies]), fresh: independent(FRESH_ROWS) };
    }
    case "grouped": {
      const size = Math.min(3 + rng.below(30), Math.floor(rows / 15));
      const spread = 0.5 + rng.uniform();
      const groups = (count: number, prefix: string, most: number): Row[] =>
        times(count, (group) => {
          const [shift, traits] = [spread * rng.normal(), normals(rng, 2)];
          return times(most * (0.5 + rng.uniform()), () => ({
            customer: `${prefix}${group}`,
            ...make(shift, traits),
          }));
        }).flat();
      return { train: groups(rows / size, "c", size), fresh: groups(FRESH_ROWS / 4, "new", 4) };
    }
    case "drifting": {
      const [trend, season, wander] = [rng.normal(), rng.uniform(), 1.5 * rng.uniform()];
      const horizon = Math.round(DAYS * (0.05 + 0.2 * rng.uniform()));
      let walk = 0;
      const levels = times(DAYS + horizon, (day) => {
        walk += (wander * rng.normal()) / Math.sqrt(DAYS);
        return walk + (trend * day) / DAYS + season * Math.sin((2 * Math.PI * day) / 365);
      });
      const dated = (count: number, first: number, days: number): Row[] =>
        times(count, (row) => {
          const day = first + Math.floor((row * days) / count);
          return {
            date: new Date(Date.UTC(2021, 0, 1) + day * MILLISECONDS_A_DAY).toJSON().slice(0, 10),
            ...make(levels[day]),
          };
        });
      return { train: dated(rows, 0, DAYS), fresh: dated(FRESH_ROWS, DAYS, horizon) };
    }
  }
}

/** From 200 to 5,000 rows. The metrics take turns, and two classes are as uneven as 85 to 15. */
export function drawTask(kind: Kind, seed: number): SyntheticTask {
  const rng = createRng(1000 * KINDS.indexOf(kind) + seed);
  const metric = METRICS[seed % METRICS.length];
  const { train, fresh } = drawRows(kind, Math.round(200 * 25 ** rng.uniform()), rng);
  const amounts = Float64Array.from(train, ({ amount }) => +amount).sort();
  const cuts = (metric === "log_loss" ? [0.3, 0.7] : [0.5 + 0.35 * rng.uniform()]).map((share) =>
    quantile(amounts, share),
  );
  const labelled = ({ amount, ...row }: Row): Row => ({
    ...row,
    y: metric === "rmse" ? rounded(+amount) : cuts.filter((cut) => +amount > cut).length,
  });
  return { metric, train: train.map(labelled), fresh: fresh.map(labelled) };
}

/** Synthetic rows whose two equally likely classes have nothing to do with the features. */
export function drawNoise(rows: number, seed: number): Row[] {
  const rng = createRng(100_000 + 10 * seed + rows);
  return times(rows, () => ({
    ...Object.fromEntries(normals(rng, 10).map((value, at) => [`x${at + 1}`, rounded(value)])),
    y: rng.below(2),
  }));
}

export function saveRows(folder: string, name: string, rows: readonly Row[], leftOut?: string): string {
  const names = Object.keys(rows[0]).filter((key) => key !== leftOut);
  writeFileSync(join(folder, name), [names, ...rows.map((row) => names.map((key) => row[key]))].join("\n"));
  return name;
}

/** What a saved model really scores on the task's fresh rows. */
export async function scoreOnFresh(model: SavedModel, { metric, fresh }: SyntheticTask): Promise<number> {
  const predictions = await model.predict(fresh);
  const task: Task = model.task;
  const classes = task.kind === "regression" ? [] : task.classes;
  const answers = {
    values: Float64Array.from(
      predictions.flatMap(({ values, probabilities }) =>
        values ? [values.y] : classes.map((label) => probabilities![label]),
      ),
    ),
    labels: Int32Array.from(predictions, ({ label }) => classes.indexOf(label!)),
  };
  const truth = Float64Array.from(fresh, ({ y }) =>
    task.kind === "regression" ? +y : classes.indexOf(String(y)),
  );
  return measure(findMetric(metric), answers, { task, values: truth });
}
