// Only type-checked, against the packed package.
import { blend, explore, loadModel, MissingColumnsError, predict, run } from "foldfarm";

const summary = await run(
  { data: { train: { x: [1, null], y: ["a", "b"] }, target: "y" }, budget: "60s" },
  { out: "out" },
);
const weights: number[] = summary.members.map(({ weight }) => weight);
const rows: number = await predict("out", "rows.csv", { out: "predictions.csv" });
const [{ label }] = await (await loadModel("out")).predict([{ x: 1 }]);
console.log(
  weights,
  rows,
  label?.length,
  (await explore("train.csv")).findings,
  await blend({ all: true }),
  MissingColumnsError.name,
);

// @ts-expect-error A misspelt key must not compile.
await run({ data: { train: "train.csv", target: "y" }, metrc: "rmse" });
// @ts-expect-error Nor may the summary be untyped.
console.log(summary.scores);
