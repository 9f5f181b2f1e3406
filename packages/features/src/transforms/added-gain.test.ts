import { expect, test } from "vitest";
import { drawer, fit, namesOf, numbers, regression, tableOf, targetOf } from "./examples.suite.ts";

const { normals, each } = drawer(2000, 0);
const [known, fresh, own] = [normals(), normals(), normals()];
const target = targetOf(
  regression,
  each((row) => 3 * known[row] + fresh[row]),
);
const table = tableOf(
  ...["a", "b", "c", "d"].map((name) => numbers(`known ${name}`, known)),
  numbers("own noise", own),
  numbers("orders.copy", known),
  numbers("orders.noise", normals()),
  numbers("orders.fresh", fresh),
);

test("addedGain keeps the column that adds most to the others, not the one that tells most alone", () => {
  const { features } = fit([{ addedGain: { startingWith: ["orders."], keep: 1 } }], table, target);
  expect(namesOf(features).slice(4)).toEqual(["own noise", "orders.fresh"]);
});
