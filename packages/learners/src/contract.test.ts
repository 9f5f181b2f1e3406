import { learnerContract } from "./contract.suite.ts";
import { BUILT_IN } from "./learner.ts";
import { learners } from "./registry.ts";

/** Smaller models than the defaults, where those would make the suite slow. */
const quickParams: Record<string, object> = {
  realmlp: { epochs: 12, width: 32, batchSize: 32 },
  gp: { steps: 20, batchRows: 64 },
  svm: { landmarks: 60 },
};

// Nearly every check asks a learner to learn from the features, which `constant` does not. It has its own test.
// The contract's tables have no text, so a learner that reads nothing else has tests of its own.
for (const spec of learners.filter(({ name, readsText }) => name !== "constant" && readsText !== "only")) {
  const params = quickParams[spec.name] ?? {};
  // A learner that needs an engine, or a parameter with no default, runs the contract from a test in its own
  // folder.
  const parsed = spec.params.safeParse(params);
  if (parsed.success && spec.engines(parsed.data).includes(BUILT_IN)) learnerContract(spec, { params });
}
