import { adversarialValidation, countDuplicates, countShared, rowHashes } from "@foldfarm/checks";
import { finiteOrNull, pearson, sampleRows } from "@foldfarm/checks/statistics";
import { gather } from "@foldfarm/core";
import type { ReadTable } from "./read.ts";
import type { TableProfile } from "./shape/profile.ts";

const MOST_CORRELATED_ROWS = 200_000;

function correlationOf({ rows, columns }: ReadTable, names: readonly string[]): TableProfile["correlation"] {
  const sample = sampleRows(rows, MOST_CORRELATED_ROWS);
  const numbers = names.map((name) => {
    const column = columns.get(name)?.column;
    return column?.kind === "numeric" ? gather(column.values, sample) : undefined;
  });
  const lower = numbers.map((first, row) =>
    numbers
      .slice(0, row + 1)
      .map((second) => (first && second ? finiteOrNull(pearson(first, second)) : null)),
  );
  return {
    rows: sample.length,
    values: names.map((_, row) =>
      names.map((_, column) => lower[Math.max(row, column)][Math.min(row, column)]),
    ),
  };
}

/**
 * Profiles whole rows: duplicates, overlap, drift and correlation. `tables` starts with the training table,
 * and `targets` has a value for each of its rows.
 */
export async function profileTables(
  tables: readonly ReadTable[],
  { features, correlated }: { readonly features: readonly string[]; readonly correlated: readonly string[] },
  targets?: Float64Array,
): Promise<{ tables: TableProfile[]; conflicts: number }> {
  const [train] = tables;
  const profiles: TableProfile[] = [];
  let trainHashes: Float64Array | undefined;
  let conflicts = 0;
  for (const table of tables) {
    const { role, file, rows, columns } = table;
    const shared = features.filter((name) => columns.has(name));
    const sharedOf = (whole: ReadTable) => ({
      rows: whole.rows,
      columns: shared.map((name) => whole.columns.get(name)!.column),
    });
    const hashes = rowHashes(sharedOf(table).columns, rows);
    const counts = countDuplicates(hashes, table === train ? targets : undefined);
    conflicts += counts.conflicts;
    const adversarial = table !== train && (await adversarialValidation(sharedOf(train), sharedOf(table)));
    profiles.push({
      role,
      file: file.name,
      rows,
      duplicates: counts.duplicates,
      ...(trainHashes && shared.length === features.length && { inTrain: countShared(hashes, trainHashes) }),
      ...(adversarial && { adversarial }),
      correlation: correlationOf(table, correlated),
    });
    trainHashes ??= hashes;
  }
  return { tables: profiles, conflicts };
}
