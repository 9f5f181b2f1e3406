import { allRemarks } from "@foldfarm/core";
import type { RunResult, RunSetup } from "@foldfarm/formats";
import { expect, test } from "vitest";
import { applyEntry, startRecord } from "../run-record.ts";

test("a result that release 0.1.0 stored gets its findings, and the folds that it had, when its journal is read", () => {
  const notes = [
    'Likely leak: "paid" alone predicts the target perfectly.',
    "The task is regression.",
    '"knn" failed and is left out of the blend. Out of memory.',
  ];
  const summary = {
    task: { kind: "regression", outputs: ["y"] },
    higherIsBetter: false,
    score: { crossFitted: 1, inSample: 1, bestSingle: 1, standardError: 0.01, rows: 1000 },
    holdout: { score: 2, rows: 200 },
    failedMembers: [{ name: "knn", error: "Out of memory." }],
    metric: "mae",
    sweeps: [{ name: "gbdt", learner: "gbdt", trials: [] }],
    notes,
  };
  const experiment = { folds: { count: 5, seed: 42 } };
  const record = startRecord("run", { type: "submit", submission: { experiment } as RunSetup, at: 0 });
  applyEntry(record, {
    type: "finish",
    result: { summary, lock: experiment } as unknown as RunResult,
    at: 1,
  });
  expect(record.result!.lock.folds).toEqual({ count: 5, seed: 42, shuffle: true, nested: false });
  const read = record.result!.summary;
  expect(read).toMatchObject(summary);
  expect(read.sweeps[0].lossName).toBe("mean absolute error");
  expect(allRemarks(read).map(({ code }) => code)).toEqual([
    "likely-leak",
    "note",
    "member-failed",
    "holdout-gap",
  ]);
});
