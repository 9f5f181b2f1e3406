import {
  adversarialValidation,
  type ColumnSummaries,
  countDuplicates,
  countShared,
  duplicateFindings,
  LaterRows,
  leakFindings,
  rowHashes,
  summariseColumns,
  type UnseenLevels,
  wholeRowFindings,
} from "@foldfarm/checks";
import { type Column, type Finding, type Table, type Target, textHashes } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import type { JobKind, None } from "../job-kind.ts";

export interface CheckTrainingJob {
  params: { group?: string; time?: string; keepsCopiesTogether: boolean };
  inputs: Record<"table" | "target" | "layout" | "foldColumns", Hash>;
  /** `rowHashes` is made only for a table without ids. */
  blobs: { summaries: Hash; rowHashes?: Hash };
  facts: { findings: Finding[] };
}

export interface CheckTestJob {
  params: { role: string; unseen?: UnseenLevels[]; isShuffled: boolean };
  inputs: Record<"train" | "test" | "layout" | "summaries", Hash>;
  blobs: None;
  facts: { findings: Finding[] };
}

/** A run takes a smaller sample of each table than a profile does, so that the check costs little beside training. */
const ADVERSARIAL_CELLS = 30_000;

function keeping({ rows, columns }: Table, isKept: (name: string) => boolean): Table {
  return { rows, columns: columns.filter(({ name }) => isKept(name)) };
}

/** The columns that the user's file has. Those that are computed from them would only repeat their findings. */
function fileColumns(table: Table, { sources }: Layout): Table {
  const names = new Set(sources.map(({ name }) => name));
  return keeping(table, (name) => names.has(name));
}

/** The columns by which rows are compared: the file's own, or all of them if recipes or related tables say more. */
function identifying(table: Table, layout: Layout): Column<Float32Array | Float64Array>[] {
  const { columns } = fileColumns(table, layout);
  const texts = textHashes(table);
  const isWhole = columns.length + texts.length === layout.sources.length && !layout.related;
  return [...(isWhole ? columns : table.columns), ...texts];
}

/** Rows whose ids lead to related rows of their own are not copies of each other, however alike their aggregates are. */
function areDistinctByKey({ id, related }: Layout): boolean {
  return related?.tables.some(({ key }) => key.length === 1 && key[0].matches === id) ?? false;
}

/** Looks for leaks and copied rows, and summarises the columns. `group` and `time` are the folds' columns. */
export const checkTraining: JobKind<CheckTrainingJob> = {
  version: 2,
  role: "aggregator",
  async run({ params, inputs }, blobs) {
    const { group, time } = params;
    const table = await blobs.read<Table>(inputs.table);
    const target = await blobs.read<Target>(inputs.target);
    const layout = await blobs.read<Layout>(inputs.layout);
    const carried = await blobs.read<Column<Float64Array>[]>(inputs.foldColumns);
    const groups = carried.find(({ name }) => name === group);
    const groupCount = groups && new Set(groups.kind === "numeric" ? groups.values : groups.codes).size;
    const hasOneTarget = target.values.length === table.rows;
    const hashes = rowHashes(identifying(table, layout), table.rows);
    const counts = countDuplicates(hashes, hasOneTarget ? target.values : undefined);
    // Test rows are expected to have other groups and times, so those columns are not checked for drift.
    const compared = keeping(fileColumns(table, layout), (name) => name !== group && name !== time);
    return {
      blobs: {
        summaries: await blobs.write(summariseColumns(compared)),
        ...(layout.id === undefined && { rowHashes: await blobs.write(hashes) }),
      },
      facts: {
        findings: [
          ...leakFindings(
            keeping(table, (name) => name !== group),
            target,
            groupCount,
          ),
          ...(areDistinctByKey(layout)
            ? []
            : duplicateFindings({ rows: table.rows, ...counts }, params.keepsCopiesTogether)),
        ],
      },
    };
  },
};

/** Compares a test table with the training table. `role` is what findings call it. */
export const checkTest: JobKind<CheckTestJob> = {
  version: 1,
  role: "aggregator",
  async run({ params, inputs }, blobs) {
    const { role, unseen, isShuffled } = params;
    const train = await blobs.read<Table>(inputs.train);
    const test = await blobs.read<Table>(inputs.test);
    const layout = await blobs.read<Layout>(inputs.layout);
    const summaries = await blobs.read<ColumnSummaries>(inputs.summaries);
    const names = new Set(summaries.columns.map(({ name }) => name));
    const [ours, theirs] = [train, test].map((table) => keeping(table, (name) => names.has(name)));
    const [testHashes, trainHashes] = [test, train].map((table) =>
      rowHashes(identifying(table, layout), table.rows),
    );
    const wholeRows = {
      role,
      rows: test.rows,
      inTrain: areDistinctByKey(layout) ? 0 : countShared(testHashes, trainHashes),
      trainingCopyShare: countDuplicates(trainHashes).duplicates / train.rows,
      adversarial: await adversarialValidation(ours, theirs, ADVERSARIAL_CELLS),
    };
    const findings = [
      ...wholeRowFindings(wholeRows, isShuffled),
      ...new LaterRows(summaries).add(test).findings(role, unseen),
    ];
    return { blobs: {}, facts: { findings } };
  },
};
