import type { Experiment, RunMember } from "@foldfarm/core";
import type { ClientSetup, RunResult } from "@foldfarm/formats";
import { testFiles } from "./files.ts";

/** Whether its test table is only a file of predictions or a sample, which has no features for models to read. */
function hasStandInTest({ data, members = [] }: Experiment): boolean {
  const standIns = [
    data.sampleSubmission,
    ...members.flatMap((member) => ("import" in member ? member.test : [])),
  ];
  return Array.isArray(data.test) && data.test.some((path) => standIns.includes(path));
}

/**
 * The setup that blends these earlier runs, given as members with their results. It has the first run's table, folds and
 * metric. If that run's test table has no features, a later run's is used.
 */
export function blendOfRuns(
  members: readonly RunMember[],
  results: readonly RunResult[],
): {
  experiment: Pick<Experiment, "data" | "metric" | "features" | "folds" | "ensemble" | "members">;
  uploads: ClientSetup["uploads"];
} {
  const [first] = results;
  const { data, metric, features, folds, ensemble } = first.lock;
  const tested = hasStandInTest(first.lock)
    ? results.find(({ lock }) => !hasStandInTest(lock) && testFiles(lock).length > 0)
    : undefined;
  return {
    experiment: {
      data: { ...data, test: (tested ?? first).lock.data.test },
      metric,
      features,
      folds,
      ensemble,
      members: [...members],
    },
    uploads: [...first.uploads, ...(tested?.uploads ?? [])],
  };
}
