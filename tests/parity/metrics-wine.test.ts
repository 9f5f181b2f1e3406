import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ensembleSettings, findMetric, gather, outputCount, stratifiedFolds, takeRows } from "@foldfarm/core";
import { fitBlend, PredictionMean } from "@foldfarm/ensemble";
import { prepareTraining } from "@foldfarm/ingest";
import { BUILT_IN, findLearner } from "@foldfarm/learners";
import { expect, test } from "vitest";

const path = fileURLToPath(new URL("../../../shared/data/wine-s3e5/train.csv", import.meta.url));
const SEEDS = [1, 2, 3, 4, 5];

test("on real wines, cut points beat argmax by 0.03 cross-fitted QWK over five fold seeds", async ({
  skip,
}) => {
  skip(!existsSync(path), "../shared/data/wine-s3e5 is absent");
  const { table, target } = await prepareTraining(
    { path, name: "train.csv" },
    { columns: { target: "quality", id: "Id", missing: [] }, recipes: [], metric: "qwk" },
  );
  const goal = { kind: "classification", classes: outputCount(target.task) } as const;
  let gain = 0;
  for (const seed of SEEDS) {
    const folds = stratifiedFolds(target, 5, seed);
    const members = [];
    for (const name of ["gbdt", "linear"]) {
      const spec = findLearner(name)!;
      const learner = await spec.load();
      const oof = new PredictionMean(table.rows, goal.classes);
      for (const fold of folds) {
        const [train, valid] = [fold.train, fold.valid].map((rows) => ({
          features: takeRows(table, rows),
          target: gather(target.values, rows),
        }));
        const { model } = await learner.fit({
          goal,
          train,
          valid,
          params: spec.params.parse({}),
          seed,
          engine: BUILT_IN,
        });
        oof.add(await (await learner.load(model)).predict(valid.features), fold.valid);
      }
      members.push({ name, oof: oof.result() });
    }
    const blendInput = { members, target, folds, metric: findMetric("qwk") };
    const [cut, argmax] = ["cut_points", "argmax"].map(
      (decision) =>
        fitBlend({ ...blendInput, settings: ensembleSettings.parse({ decision }) }).score.crossFitted,
    );
    gain += (cut - argmax) / SEEDS.length;
  }
  expect(gain).toBeGreaterThan(0.03);
});
