import { InputError, type Predictions, type Task } from "@foldfarm/core";
import type { RowIds } from "@foldfarm/formats";
import { findSigmaNames } from "@foldfarm/submission";
import { findMembers, namedColumns } from "./find-members.ts";
import type { ForeignFile } from "./foreign-file.ts";
import { readTestSide } from "./test-side.ts";
import { type Reading, readPredictions } from "./values.ts";

interface Sides {
  readonly oof: Predictions;
  readonly tests: (Predictions | undefined)[];
}

const sigmaNamesIn = ({ columns }: ForeignFile, task: Task): string[] =>
  findSigmaNames(
    columns.map(({ name }) => name),
    task,
  );

export function withoutSigmas(file: ForeignFile, task: Task): ForeignFile {
  const names = new Set(sigmaNamesIn(file, task));
  return { ...file, columns: file.columns.filter(({ name }) => !names.has(name)) };
}

/** Adds the file's sigma columns, if it has any, to the predictions of its only member. */
export function addSigmas(
  member: Sides,
  files: { readonly oof: ForeignFile; readonly tests: readonly ForeignFile[] },
  tests: readonly RowIds[],
  reading: Reading,
): Sides {
  const { origin, task, holds } = reading;
  const names = sigmaNamesIn(files.oof, task);
  if (names.length === 0) return member;
  const [found] = findMembers(origin, namedColumns(files.oof, names), task);
  const joined = (means: Predictions, sigmas: Predictions | undefined): Predictions => {
    if (sigmas?.values.every((sigma) => sigma >= 0)) return { ...means, sigma: sigmas.values };
    throw new InputError(
      `${origin} has sigmas that are negative or missing from its test predictions. Give the OOF and test files sigmas of 0 or more, under the same names.`,
    );
  };
  const having = files.tests.filter((file) => sigmaNamesIn(file, task)[0] === names[0]);
  const testSigmas = readTestSide(found, true, having, tests, { task, holds });
  return {
    oof: joined(member.oof, readPredictions(found, reading)),
    tests: member.tests.map((means, test) => means && joined(means, testSigmas[test])),
  };
}
