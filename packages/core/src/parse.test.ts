import { expect, test } from "vitest";
import { secondsOf } from "./settings/duration.ts";
import { parseExperiment } from "./settings/experiment.ts";

const data = { train: "train.csv", target: "y" };

test.each([
  [{ data, metrc: "rmse" }, 'The experiment has no key "metrc". Did you mean "metric"?'],
  [{ data: { train: "train.csv" } }, '"data.target" is missing. Add it.'],
  [
    { data, members: [{ learner: "gbdt", seed: 3 }] },
    '"members[0]" has no key "seed". Did you mean "seeds"?',
  ],
  [{ data, members: [{ lerner: "gbdt" }] }, '"members[0]" has no key "lerner". Did you mean "learner"?'],
  [{ data, members: [{ import: "a.csv", vouche: true }] }, 'Did you mean "vouch"?'],
  [{ data, members: [{ learner: "gbdt", seeds: 0 }] }, '"members[0].seeds" cannot be 0.'],
  [
    { data, members: [{ learner: "gbdt", sweep: { space: { l2: { from: 2, to: 1 } } } }] },
    'needs "from" below "to"',
  ],
  [
    { data, members: [{ learner: "gbdt", sweep: { method: "bayes" } }] },
    '"members[0].sweep.method" cannot be "bayes".',
  ],
  [{ data, budget: "soon" }, '"budget" is not a length of time'],
])("%j is refused with its cause", (experiment, message) => {
  expect(() => parseExperiment(experiment)).toThrow(message);
});

test("a length of time has a unit, or is seconds", () => {
  expect([90, "90", "90s", "1.5m", "1m 30s", "2h"].map(secondsOf)).toEqual([90, 90, 90, 90, 90, 7200]);
});
