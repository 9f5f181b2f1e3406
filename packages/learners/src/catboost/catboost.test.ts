import { learnerContract } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { catboost } from "./spec.ts";

await withEngine("catboost", () => {
  learnerContract(catboost, { engine: "catboost", params: { rounds: 40, learning_rate: 0.2 } });
});
