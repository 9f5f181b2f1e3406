import { learnerContract } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { lightgbm } from "./spec.ts";

await withEngine("lightgbm", () => {
  learnerContract(lightgbm, { engine: "lightgbm", params: { rounds: 40, learning_rate: 0.2 } });
});
