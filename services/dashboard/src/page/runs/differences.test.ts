import { parseExperiment } from "@foldfarm/core";
import { expect, test } from "vitest";
import { differences } from "./differences.ts";

const settings = (members: object[], blob = "a") => ({
  experiment: parseExperiment({ data: { train: "in/train.csv", target: "y" }, members }),
  uploads: [{ path: "in/train.csv", blob }],
});

test("names what differs and nothing else, wherever a member stands in the list", () => {
  const first = settings([{ learner: "gbdt" }]);
  const second = settings(
    [
      { learner: "knn", params: { k: 3 } },
      { learner: "gbdt", seeds: 4 },
    ],
    "b",
  );
  expect(differences(first, first)).toEqual([]);
  expect(differences(first, second)).toEqual([
    { setting: "members.gbdt.seeds", values: ["1", "4"] },
    { setting: "members.knn", values: [undefined, "knn, k: 3"] },
    { setting: "content of.train.csv", values: ["a", "b"] },
  ]);
});
