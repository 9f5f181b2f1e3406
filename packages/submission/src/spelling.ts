import { type Finding, listNames } from "@foldfarm/core";
import { type FileColumn, looksLikeFormula, unguardFormula } from "@foldfarm/data";
import type { SubmissionForm } from "@foldfarm/formats";

const EXAMPLES = 3;

/**
 * A grader compares text exactly, so a submission spells its header, ids and labels as the sample does. Ids are
 * still escaped if none of the sample's looks like a formula, because the sample then does not show how to spell those.
 */
export function withSampleSpelling(form: SubmissionForm, sample: readonly FileColumn[]): SubmissionForm {
  return form.map((column) => {
    const values = sample.find(({ name }) => name === column.name)?.values;
    const cells = values === undefined || values instanceof Float64Array ? [] : values;
    const isDictated =
      column.holds === "id"
        ? cells.some(looksLikeFormula)
        : cells.every((cell) => unguardFormula(cell) === cell);
    return { ...column, verbatim: isDictated ? "all" : "name" };
  });
}

/** Reports text that the submission will escape with an apostrophe because it looks like a formula. */
export function guardedTextFindings(
  form: SubmissionForm,
  ids: readonly string[],
  labels: readonly string[],
): Finding[] {
  const texts = { id: ids, label: labels, ranking: labels, value: [], sigma: [] };
  const guarded = form.flatMap(({ name, holds, verbatim }) => [
    ...(verbatim ? [] : [name].filter(looksLikeFormula)),
    ...(verbatim === "all" ? [] : texts[holds].filter(looksLikeFormula)),
  ]);
  if (guarded.length === 0) return [];
  return [
    {
      code: "formula-text",
      severity: "note",
      title: "Text that a spreadsheet would run as a formula gets an apostrophe in front in CSV files,",
      text: `such as ${listNames(guarded.slice(0, EXAMPLES))}. For the exact spelling, give a sample submission that has it, or read artifact/test.parquet.`,
    },
  ];
}
