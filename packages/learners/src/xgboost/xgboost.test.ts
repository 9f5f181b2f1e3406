import { learnerContract } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { xgboost } from "./spec.ts";

await withEngine("xgboost", () => {
  learnerContract(xgboost, { engine: "xgboost", params: { rounds: 40, learning_rate: 0.2 } });
});
