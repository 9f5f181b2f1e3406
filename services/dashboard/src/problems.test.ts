import type { RunRecord } from "@foldfarm/store";
import { expect, test } from "vitest";
import { groupByProblem } from "./problems.ts";

interface Sketch {
  readonly id: string;
  readonly path?: string;
  readonly target?: string;
  /** The training file's hash. By default, no other run has it. */
  readonly blob?: string;
  /** Given for a finished run. */
  readonly columns?: string;
}

function groupsOf(...sketches: Sketch[]): string[] {
  const records = sketches.map(({ id, path = "train.csv", target = "y", blob = id, columns }) => ({
    id,
    setup: { experiment: { data: { train: path, target, test: [] } }, uploads: [{ path, blob }] },
    result: columns && {
      rowsHash: `rows of ${blob}`,
      insights: { importance: [...columns].map((column) => ({ column })) },
    },
  }));
  return groupByProblem(records as unknown as RunRecord[]).map((runs) => runs.map(({ id }) => id).join(""));
}

test("a table that is moved, or gains rows and columns, is still the same problem", () => {
  expect(
    groupsOf(
      { id: "1", columns: "abcd" },
      { id: "2", path: "moved.csv", blob: "1" },
      { id: "3", path: "v2.parquet", columns: "abcxyz" },
    ),
  ).toEqual(["123"]);
});

test("another target, or an unrelated table with the same file name, is another problem", () => {
  expect(
    groupsOf(
      { id: "1", columns: "abcd" },
      { id: "2", columns: "axyz" },
      { id: "3", blob: "1", target: "a" },
      { id: "4", blob: "1" },
    ),
  ).toEqual(["14", "2", "3"]);
});

test("until a run on a new file has finished, it goes by its path", () => {
  expect(groupsOf({ id: "1", columns: "abcd" }, { id: "2" }, { id: "3", path: "other.csv" })).toEqual([
    "12",
    "3",
  ]);
});
