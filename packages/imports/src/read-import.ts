import {
  allRows,
  type Fold,
  type ImportMember,
  InputError,
  type Predictions,
  type RowIndices,
  type Table,
  type Target,
} from "@foldfarm/core";
import type { DataFile, FileColumn } from "@foldfarm/data";
import type { MetricFacts, RowIds } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { findMembers, isNumbers, namedColumns, withoutTruth } from "./find-members.ts";
import { readForeignFile } from "./foreign-file.ts";
import { asQuantity, gradesOf, spreaderFor } from "./grades.ts";
import { matchRows } from "./match-rows.ts";
import { checkAssociation, checkOutOfFold, checkTestSide, type Baseline } from "./plausibility.ts";
import { addSigmas, withoutSigmas } from "./sigmas.ts";
import { readTestSide } from "./test-side.ts";
import { inferHolds, readPredictions } from "./values.ts";
import { measureBaseline } from "./baseline.ts";

export interface ImportRequest extends Pick<ImportMember, "columns" | "holds" | "vouch"> {
  readonly file: DataFile;
  readonly testFiles: readonly DataFile[];
  readonly metric: MetricFacts;
}

/** What an import needs to know about the run that it is imported into. */
export interface Host {
  readonly layout: Layout;
  readonly target: Target;
  readonly ids: RowIds;
  readonly folds: readonly Fold[];
  readonly tests: readonly RowIds[];
  readonly features: () => Promise<Table>;
}

export interface Imported {
  /** Members have names only if the file holds several. */
  readonly members: { name?: string; oof: Predictions; tests: (Predictions | undefined)[] }[];
  /** Whether the file's fold column divides the rows as our folds do. Undefined if it has none. */
  readonly hasOurFolds?: boolean;
}

function dividesAlike({ values }: FileColumn, places: RowIndices, folds: readonly Fold[]): boolean {
  const theirs = folds.map(({ valid }) => new Set<unknown>(Array.from(valid, (row) => values[places[row]])));
  return (
    theirs.every(({ size }) => size === 1) &&
    new Set(theirs.flatMap((labels) => [...labels])).size === folds.length
  );
}

export async function readImport(request: ImportRequest, host: Host): Promise<Imported> {
  const { layout, folds } = host;
  const file = await readForeignFile(request.file, layout.id);
  const places = matchRows(file, host.ids, "the training table");
  const candidates = request.columns
    ? namedColumns(file, request.columns)
    : withoutTruth(withoutSigmas(file, layout.task), places, host.target, layout.targets);
  // One column for ordered classes is a regression on them, and is read and checked as one.
  const grades = candidates.filter(isNumbers).length === 1 ? gradesOf(layout.task) : undefined;
  const target = grades ? asQuantity(host.target, grades, layout.targets[0]) : host.target;
  const { task } = target;
  const found = findMembers(file.origin, candidates, task);
  const testFiles = await Promise.all(
    (host.tests.length > 0 ? request.testFiles : []).map((test) => readForeignFile(test, layout.id)),
  );

  const isScored = new Uint8Array(places.length);
  for (const { valid } of folds) for (let at = 0; at < valid.length; at++) isScored[valid[at]] = 1;
  const scored = isScored.includes(0) ? isScored : undefined;
  const everyRow = allRows(places.length);
  const scoredRows = scored ? everyRow.filter((row) => scored[row]) : everyRow;
  let baseline: Promise<Baseline> | undefined;
  const measure = () =>
    (baseline ??= host.features().then((features) => measureBaseline({ features, target }, folds.at(-1)!)));

  const members: Imported["members"] = [];
  for (const member of found) {
    const isOnly = found.length === 1;
    const origin = isOnly ? file.origin : `${JSON.stringify(member.name)} in ${file.origin}`;
    const holds = request.holds ?? inferHolds(member, request.metric);
    const reading = { origin, task, holds, places, scored };
    const oof = readPredictions(member, reading);
    if (request.metric.logScale && oof.values.some((value) => value <= -1)) {
      throw new InputError(
        `${origin} has predictions of -1 or less, which ${request.metric.name} cannot score. Clip them at 0.`,
      );
    }
    if (!request.vouch) {
      checkAssociation(origin, oof, target, scoredRows);
      await checkOutOfFold(origin, oof, target, scoredRows, measure);
    }
    const offered = request.columns ? testFiles : testFiles.map((test) => withoutSigmas(test, task));
    const tests = readTestSide(member, isOnly, offered, host.tests, { task, holds });
    for (const test of request.vouch ? [] : tests)
      if (test) checkTestSide(origin, oof, scoredRows, test, target);
    const spread = grades && spreaderFor(origin, oof, target, scoredRows, grades);
    const means = spread
      ? { oof: spread(oof), tests: tests.map((test) => test && spread(test)) }
      : { oof, tests };
    members.push({
      name: isOnly ? undefined : member.name,
      ...(isOnly && request.metric.needs === "distribution"
        ? addSigmas(means, { oof: file, tests: testFiles }, host.tests, reading)
        : means),
    });
  }
  return { members, hasOurFolds: file.folds && dividesAlike(file.folds, places, folds) };
}
