/** Puts a comparison into words. */
import { type FoldSettings, kindOfFolds, listNames } from "@foldfarm/core";
import { formatCount, formatGain, plural } from "@foldfarm/core/format";
import type { PairedDifference } from "@foldfarm/ensemble";
import type { Change } from "@foldfarm/formats";
import type { MatchedRows } from "./match-rows.ts";
import type { FinishedRun, Pair } from "./request.ts";

export const nameOf = ({ label }: FinishedRun): string => JSON.stringify(label);

/** The command that writes an old run's folder again, with all that this release keeps. */
export const exportAgain = (run: FinishedRun): string =>
  `"foldfarm export ${run.summary.run} --out FOLDER" writes it again in full, without training.`;

export function verdictOf(runs: Pair<FinishedRun>, metric: string, paired: PairedDifference): string {
  const { better, difference, interval } = paired;
  const range = `95% interval ${interval.map(formatGain).join(" to ")}`;
  if (interval[0] === interval[1] && difference === 0)
    return `There is no difference: both runs have the same ${metric} on every part of the rows.`;
  if (better === null) {
    return (
      `Neither run is clearly better. The ${metric} of ${nameOf(runs[1])} differs from that of ${nameOf(runs[0])} by ` +
      `${formatGain(difference)} (${range}), which chance could explain.`
    );
  }
  const [least, most] = interval.map(Math.abs).sort((a, b) => a - b);
  const size = (value: number): string => formatGain(value).slice(1);
  return (
    `${nameOf(runs[better])} is better than ${nameOf(runs[1 - better])}, by ${size(Math.abs(difference))} ${metric} ` +
    `(95% interval ${size(least)} to ${size(most)}).`
  );
}

/** Folds that are given by the user may be of any kind, so they are not known to be of another. */
const areGiven = ({ column, file }: FoldSettings): boolean => column !== undefined || file !== undefined;

/** Why the scores answer different questions, although they are on the same rows. */
export function whyScoresDiffer(runs: Pair<FinishedRun>, haveSameFolds: boolean): string | undefined {
  const [a, b] = runs;
  if (a.folds.nested !== b.folds.nested) {
    return (
      `${nameOf(a.folds.nested ? b : a)} has "folds.nested: false", as runs of release 0.1.0 do. That lets early stopping see the ` +
      "scored rows and flatters the score, so the difference does not say which is better. Run both alike."
    );
  }
  const [ours, theirs] = [a, b].map(({ folds }) => kindOfFolds(folds));
  if (haveSameFolds || ours === theirs || areGiven(a.folds) || areGiven(b.folds)) return undefined;
  return (
    `The folds of ${nameOf(runs[0])} are ${ours}, and those of ${nameOf(runs[1])} are ${theirs}. Easier folds give a ` +
    "better score to the same model, so the difference does not say which is better. Run both on one kind of folds."
  );
}

/** What the reader should know about the runs, whether or not they can be paired. */
export function notesOnRuns(runs: Pair<FinishedRun>, changes: readonly Change[]): string[] {
  const notes = runs.flatMap((run) => {
    const { failedMembers, findings } = run.summary;
    const leaked = findings.filter(({ code }) => code === "likely-leak");
    return [
      failedMembers.length > 0 &&
        `${nameOf(run)} was blended without ${plural(failedMembers.length, "member")} that failed: ` +
          `${listNames(failedMembers.map(({ name }) => name))}.`,
      leaked.length > 0 &&
        `${nameOf(run)} has a likely leak, so its score may be too good. ${leaked[0].text}`,
      !run.knowsInputs &&
        `The folder ${nameOf(run)} does not record what its files held, so an edited file would not be listed. ` +
          exportAgain(run),
    ];
  });
  const areOnlySeeds = changes.length > 0 && changes.every(isReseeding);
  return [...notes, areOnlySeeds && "The runs differ only in their seeds."].filter((note) => note !== false);
}

/** A member with more seeds is a better model, and not just another draw of the same one. */
function isReseeding({ setting, values: [a, b] }: Change): boolean {
  return (
    setting.endsWith(".seed") || (setting.endsWith(".seeds") && a?.split(",").length === b?.split(",").length)
  );
}

/** What the reader should know about the rows that were paired. */
export function notesOnRows(
  runs: Pair<FinishedRun>,
  { rows: [{ length: shared }], relabelled }: MatchedRows,
  haveSameFolds: boolean,
): string[] {
  const counts = runs.map(({ summary }) => summary.score.rows);
  const weights = runs.map(({ weight }) => weight);
  return [
    counts.some((count) => count > shared) &&
      `The runs scored ${counts.map(formatCount).join(" and ")} rows. They are compared on the ${formatCount(shared)} that they share.`,
    relabelled > 0 && `Left out: ${plural(relabelled, "row")} whose true value is not the same in both runs.`,
    !haveSameFolds &&
      `The runs have different folds. Rows are still paired, and folds won are counted on those of ${nameOf(runs[0])}.`,
    weights[0] !== weights[1] &&
      `The runs weigh their rows differently. Both are scored here as ${nameOf(runs[0])} weighs them.`,
  ].filter((note) => note !== false);
}
