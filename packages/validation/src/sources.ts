import {
  type Column,
  type FoldSettings,
  type FoldSources,
  hashRows,
  keepsGroups,
  rowsKeptTogether,
} from "@foldfarm/core";
import type { PreparedTraining, TrainingOptions } from "@foldfarm/ingest";
import { featureClues } from "./clues.ts";
import { comparedColumns } from "./copies.ts";

/** The training table's columns that the folds read, and which of them models may learn from too. */
export function columnsForFolds(settings: FoldSettings): Pick<TrainingOptions, "carry" | "carriedFeatures"> {
  const { group, time, column, newGroups = 1, groupIsFeature = newGroups < 1 } = settings;
  const named = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
  return {
    carry: named(group, time, column),
    carriedFeatures: named(time, groupIsFeature ? group : undefined),
  };
}

function copiesColumn({ layout, table }: PreparedTraining): Column<Float64Array> {
  const compared = comparedColumns(featureClues(layout, table, [])).map(({ train }) => train);
  const values =
    compared.length > 0 ? hashRows(compared, table.rows) : new Float64Array(table.rows).map((_, row) => row);
  return { kind: "numeric", name: "copies of a row", values };
}

/** `fromFile` holds the folds of `settings.file`, if there is one. */
export function foldSourcesOf(
  settings: FoldSettings,
  prepared: PreparedTraining,
  fromFile?: Column<Float64Array>,
): FoldSources {
  const [group, time, given] = [settings.group, settings.time, settings.column].map((wanted) =>
    prepared.carried.find(({ name }) => name === wanted),
  );
  const groupings = [group ?? [], settings.copies ? copiesColumn(prepared) : []].flat();
  return {
    together: keepsGroups(settings) ? rowsKeptTogether(groupings, settings) : undefined,
    time,
    given: given ?? fromFile,
  };
}
