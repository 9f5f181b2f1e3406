import { allRows, type Column, createRng, gather, mean, type Table, takeRows } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { predictionWidth } from "./goal.ts";
import { BUILT_IN, type Dataset, type FitRequest, type Goal, type LearnerSpec } from "./learner.ts";

export const BINARY: Goal = { kind: "classification", classes: 2 };
export const MULTICLASS: Goal = { kind: "classification", classes: 3 };
export const REGRESSION: Goal = { kind: "regression" };
const GOALS = [BINARY, MULTICLASS, REGRESSION];
const LEVELS = ["a", "b", "c", "never in training"];

export const numeric = (name: string, values: ArrayLike<number>): Column => ({
  kind: "numeric",
  name,
  values: Float32Array.from(values),
});

/** Synthetic rows whose target follows two numbers and a category, with a little noise. */
export function sampleRows(goal: Goal, rows: number, seed: number): Dataset {
  const rng = createRng(seed);
  const [x, y, noise] = [0, 1, 2].map(() => Float32Array.from({ length: rows }, () => rng.normal()));
  const codes = Int32Array.from({ length: rows }, () => rng.below(3));
  const target = Float64Array.from({ length: rows }, (_, row) => {
    const signal = 2 * x[row] - y[row] + [-1.5, 1.5, 0][codes[row]] + 0.2 * rng.normal();
    if (goal.kind === "regression") return signal;
    return goal.classes === 2 ? Number(signal > 0) : Number(signal > -1.2) + Number(signal > 1.2);
  });
  const columns: Column[] = [
    numeric("x", x),
    numeric(
      "y",
      y.map((value) => 1000 + 50 * value),
    ),
    numeric("noise", noise),
    { kind: "category", name: "group", codes, levels: LEVELS },
  ];
  return { features: { rows, columns }, target };
}

export function withColumns(data: Dataset, change: (columns: readonly Column[]) => Column[]): Dataset {
  return { ...data, features: { ...data.features, columns: change(data.features.columns) } };
}

/** Makes one value in twenty missing, in every column. */
export function puncture(data: Dataset): Dataset {
  return withColumns(data, (columns) =>
    columns.map((column, i) =>
      column.kind === "numeric"
        ? { ...column, values: column.values.map((value, row) => (row % 20 === i ? NaN : value)) }
        : { ...column, codes: column.codes.map((code, row) => (row % 20 === i ? -1 : code)) },
    ),
  );
}

function subset(data: Dataset, rows: Uint32Array): Dataset {
  return { features: takeRows(data.features, rows), target: gather(data.target, rows) };
}

/** Accuracy, or the share of variance explained. */
export function skill(goal: Goal, predictions: Float64Array, target: Float64Array): number {
  if (goal.kind === "regression") {
    const centre = mean(target);
    return (
      1 -
      mean(target.map((value, row) => (value - predictions[row]) ** 2)) /
        mean(target.map((value) => (value - centre) ** 2))
    );
  }
  return mean(
    target.map((label, row) => {
      const shares = predictions.subarray(row * goal.classes, (row + 1) * goal.classes);
      return Number(shares.indexOf(Math.max(...shares)) === label);
    }),
  );
}

type Changes = Partial<FitRequest<unknown>>;

/** One learner with its settings. Every prediction is made from saved bytes, and checked to be well formed. */
export function tryLearner(spec: LearnerSpec, params: object = {}, engine = BUILT_IN) {
  const fit = async (goal: Goal, changes: Changes = {}) =>
    (await spec.load()).fit({
      goal,
      train: sampleRows(goal, 500, 1),
      valid: sampleRows(goal, 150, 2),
      params: spec.params.parse(params),
      seed: 7,
      engine,
      ...changes,
    });
  async function predict(goal: Goal, bytes: Uint8Array, ...tables: Table[]) {
    // A model read from the store may start at any byte offset, so it is loaded from an unaligned one.
    const shifted = new Uint8Array(bytes.length + 1);
    shifted.set(bytes, 1);
    const model = await (await spec.load()).load(shifted.subarray(1));
    const results: Float64Array[] = [];
    for (const table of tables) results.push(await model.predict(table));
    await model.dispose?.();
    const width = predictionWidth(goal);
    results.forEach((values, i) => {
      expect(values).toBeInstanceOf(Float64Array);
      expect(values.length).toBe(tables[i].rows * width);
      expect(values.every(Number.isFinite), "predictions are finite").toBe(true);
      if (goal.kind === "regression") return;
      expect(
        values.every((value) => value >= 0 && value <= 1),
        "probabilities lie in 0…1",
      ).toBe(true);
      const sums = Array.from(
        allRows(tables[i].rows),
        (row) => width * mean(values.subarray(row * width, (row + 1) * width)),
      );
      expect(sums.filter((sum) => Math.abs(sum - 1) > 1e-6)).toEqual([]);
    });
    return results;
  }
  const fitAndPredict = async (goal: Goal, changes: Changes, rows: Table) =>
    (await predict(goal, (await fit(goal, changes)).model, rows))[0];
  /** The skill on new rows, after `alter` has changed the training, validation and test rows alike. */
  async function skillWith(goal: Goal, alter = (data: Dataset) => data) {
    const [train, valid, held] = [500, 150, 300].map((rows, i) => alter(sampleRows(goal, rows, i + 1)));
    return skill(goal, await fitAndPredict(goal, { train, valid }, held.features), held.target);
  }
  return { spec, params, fit, predict, fitAndPredict, skillWith };
}

type Trial = ReturnType<typeof tryLearner>;

const checks = {
  async learnsSignal({ skillWith }: Trial) {
    for (const goal of GOALS) expect(await skillWith(goal), JSON.stringify(goal)).toBeGreaterThan(0.75);
  },

  async learnsTargetWithHugeOffset({ skillWith }: Trial) {
    const shift = (data: Dataset) => ({ ...data, target: data.target.map((value) => value + 1e10) });
    expect(await skillWith(REGRESSION, shift)).toBeGreaterThan(0.75);
  },

  async repeatsItselfGivenOneSeed({ fit }: Trial) {
    for (const goal of [MULTICLASS, REGRESSION]) {
      const [first, second] = [await fit(goal), await fit(goal)];
      expect(Buffer.compare(first.model, second.model)).toBe(0);
    }
  },

  async leavesItsInputAlone({ fit }: Trial) {
    const request = () => ({
      train: {
        ...sampleRows(REGRESSION, 200, 1),
        weights: new Float64Array(200).map((_, row) => 0.5 + (row % 2)),
      },
      valid: sampleRows(REGRESSION, 50, 2),
    });
    const used = request();
    await fit(REGRESSION, used);
    expect(used).toEqual(request());
  },

  async savesAndLoads({ fit, predict }: Trial) {
    const { model } = await fit(BINARY);
    const { features } = sampleRows(BINARY, 50, 3);
    const [first, again] = await predict(BINARY, model, features, features);
    expect(again).toEqual(first);
    expect(await predict(BINARY, model, features)).toEqual([first]);
  },

  async respectsWeights({ fitAndPredict }: Trial) {
    // Each row appears twice, once with the opposite target. Only the weights tell the learner which is
    // right.
    for (const goal of [BINARY, REGRESSION]) {
      const contradict = (rows: number, seed: number): Dataset => {
        const data = subset(
          sampleRows(goal, rows, seed),
          allRows(2 * rows).map((row) => row >> 1),
        );
        const opposite = (value: number) => (goal.kind === "regression" ? -value : 1 - value);
        return {
          features: data.features,
          target: data.target.map((value, row) => (row % 2 ? value : opposite(value))),
          weights: data.target.map((_, row) => (row % 2 ? 1.98 : 0.02)),
        };
      };
      const held = sampleRows(goal, 300, 3);
      const predictions = await fitAndPredict(
        goal,
        { train: contradict(400, 1), valid: contradict(100, 2) },
        held.features,
      );
      expect(skill(goal, predictions, held.target)).toBeGreaterThan(0.7);
    }
  },

  async ignoresConstantAndEmptyColumns({ skillWith }: Trial) {
    const pad = (data: Dataset) => {
      const { rows } = data.features;
      return withColumns(data, (columns) => [
        numeric("constant", new Float32Array(rows).fill(0.1)),
        numeric("empty", new Float32Array(rows).fill(NaN)),
        { kind: "category", name: "one level", codes: new Int32Array(rows), levels: ["only"] },
        { kind: "category", name: "no level", codes: new Int32Array(rows).fill(-1), levels: [] },
        ...columns,
      ]);
    };
    for (const goal of [BINARY, REGRESSION]) expect(await skillWith(goal, pad)).toBeGreaterThan(0.7);
  },

  async learnsAroundMissingValues({ skillWith }: Trial) {
    for (const goal of [BINARY, REGRESSION]) expect(await skillWith(goal, puncture)).toBeGreaterThan(0.7);
  },

  async predictsValuesItNeverSaw({ fit, predict }: Trial) {
    const values = [NaN, 3e38, -3e38, 0];
    const columns: Column[] = [
      ...["x", "y", "noise"].map((name) => numeric(name, values)),
      { kind: "category", name: "group", codes: Int32Array.of(-1, 3, -1, 3), levels: LEVELS },
    ];
    for (const goal of [MULTICLASS, REGRESSION])
      await predict(goal, (await fit(goal)).model, { rows: 4, columns });
  },

  async keepsAClassAbsentFromTraining({ fitAndPredict }: Trial) {
    const all = sampleRows(MULTICLASS, 600, 1);
    const { features } = sampleRows(MULTICLASS, 100, 3);
    for (const absent of [0, 2]) {
      const train = subset(
        all,
        allRows(600).filter((row) => all.target[row] !== absent),
      );
      const predictions = await fitAndPredict(MULTICLASS, { train }, features);
      const shares = [0, 1, 2].map((label) => mean(predictions.filter((_, at) => at % 3 === label)));
      expect(shares[absent]).toBe(Math.min(...shares));
    }
  },

  async survivesTinyFolds({ fitAndPredict }: Trial) {
    for (const goal of GOALS) {
      for (const rows of [1, 2, 7]) {
        const changes = { train: sampleRows(goal, rows, 1), valid: sampleRows(goal, 1, 2) };
        await fitAndPredict(goal, changes, sampleRows(goal, 5, 3).features);
      }
    }
  },

  async predictsEachRowAlone({ fit, predict }: Trial) {
    for (const goal of [MULTICLASS, REGRESSION]) {
      const { features } = sampleRows(goal, 601, 3);
      const picks = [Uint32Array.of(600), Uint32Array.of(5, 300, 5), allRows(601).reverse(), allRows(0)];
      const tables = picks.map((rows) => takeRows(features, rows));
      const [whole, ...parts] = await predict(goal, (await fit(goal)).model, features, ...tables);
      parts.forEach((part, i) => expect(part).toEqual(gather(whole, picks[i], predictionWidth(goal))));
    }
  },

  async usesValidationRowsOnlyToStop({ fit, predict }: Trial) {
    // Validation rows with a weight of zero must not change the stopping round, however wrong their targets
    // are.
    for (const goal of [BINARY, REGRESSION]) {
      const twice = subset(
        sampleRows(goal, 100, 2),
        allRows(200).map((row) => row % 100),
      );
      const tame = { ...twice, weights: twice.target.map((_, row) => (row < 100 ? 2 : 0)) };
      const wild = withColumns(
        { ...tame, target: tame.target.map((value, row) => (row < 100 ? value : 1 - value)) },
        (columns) =>
          columns.map((column) =>
            column.kind === "numeric"
              ? { ...column, values: column.values.map((value, row) => (row < 100 ? value : 9 * value + 5)) }
              : { ...column, codes: column.codes.map((code, row) => (row < 100 ? code : 3)) },
          ),
      );
      const { features } = sampleRows(goal, 50, 3);
      const [first, second] = [await fit(goal, { valid: tame }), await fit(goal, { valid: wild })];
      expect(second.rounds).toBe(first.rounds);
      expect(await predict(goal, second.model, features)).toEqual(await predict(goal, first.model, features));
    }
  },

  async refitsWithoutValidationRows({ fit, fitAndPredict }: Trial) {
    for (const goal of [BINARY, REGRESSION]) {
      const { rounds } = await fit(goal);
      const held = sampleRows(goal, 300, 3);
      const predictions = await fitAndPredict(goal, { valid: undefined, rounds }, held.features);
      expect(skill(goal, predictions, held.target)).toBeGreaterThan(0.75);
    }
  },

  async stopsEachPartByTheOthers({ spec, fit, fitAndPredict }: Trial) {
    for (const goal of spec.stopsOn === "parts" ? GOALS : []) {
      const own = sampleRows(goal, 150, 2);
      const parts = Uint8Array.from(own.target, (_, row) => row % 2);
      const { partPredictions } = await fit(goal, { valid: { ...own, parts } });
      expect(skill(goal, partPredictions!, own.target)).toBeGreaterThan(0.75);
      // With no weight on the first part, the model itself stops by the second, so the two must nearly agree on the first.
      const valid = { ...own, parts, weights: Float64Array.from(parts, (part) => 2 * part) };
      const [byParts, byModel] = [
        (await fit(goal, { valid })).partPredictions!,
        await fitAndPredict(goal, { valid }, own.features),
      ];
      const onFirst = (values: Float64Array) =>
        values.filter((_, at) => parts[Math.floor(at / predictionWidth(goal))] === 0);
      expect(mean(onFirst(byParts.map((value, at) => Math.abs(value - byModel[at]))))).toBeLessThan(0.03);
    }
    if (!spec.stopsOn) expect((await fit(BINARY)).curve).toBeUndefined();
  },

  async describesItsFit({ fit }: Trial) {
    const { rounds = 1, curve = [], importance = [1, 1, 0, 1] } = await fit(BINARY);
    expect(Number.isInteger(rounds) && rounds >= 0).toBe(true);
    expect(curve.every(Number.isFinite)).toBe(true);
    expect(importance).toHaveLength(4);
    expect(Math.min(...importance)).toBeGreaterThanOrEqual(0);
    expect(importance[0]).toBeGreaterThan(importance[2]);
  },

  async parsesItsOwnParams({ spec, params }: Trial) {
    const parsed = spec.params.parse(params);
    expect(spec.params.parse(JSON.parse(JSON.stringify(parsed)))).toEqual(parsed);
    expect(spec.params.safeParse({ ...params, misspelt: 1 }).success).toBe(false);
    for (const loss of ["log", "absolute", { quantile: 0.9 }, undefined] as const) {
      expect(spec.params.safeParse({ ...spec.defaultsFor?.(loss), ...params }).success).toBe(true);
    }
    const { seconds, bytes } = spec.cost({ rows: 1000, columns: 10, outputs: 3 }, parsed);
    expect([seconds, bytes].every((figure) => figure > 0 && figure < Infinity)).toBe(true);
  },
};

interface ContractOptions {
  /**
   * The parameters, as a user would write them. Choose quick ones: the suite fits about forty models of 500
   * rows.
   */
  readonly params?: object;
  readonly engine?: string;
  /** The checks to skip, each with the reason why it does not apply. */
  readonly skip?: Partial<Record<keyof typeof checks, string>>;
}

/** Tests the behaviour that every learner must have. */
export function learnerContract(
  spec: LearnerSpec,
  { params, engine = BUILT_IN, skip = {} }: ContractOptions = {},
) {
  describe(`${spec.name} on ${engine}`, () => {
    for (const [name, check] of Object.entries(checks)) {
      const reason = skip[name as keyof typeof checks];
      const title = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      if (reason) test.skip(`${title} (${reason})`);
      else test(title, () => check(tryLearner(spec, params, engine)));
    }
    if (!spec.threads) return;
    test(`threads: ${spec.threads}, and the same model each time`, async () => {
      const { fit } = tryLearner(spec, params, engine);
      const train = sampleRows(MULTICLASS, 5000, 1);
      const modelOn = async (threads: number) =>
        Buffer.from((await fit(MULTICLASS, { train, threads })).model);
      expect((await modelOn(2)).equals(await modelOn(spec.threads === "same result" ? 1 : 2))).toBe(true);
    });
  });
}
