import type { TableProfile } from "@foldfarm/charts/text";
import { gather, hashRows } from "@foldfarm/core";
import { pearson } from "../statistics/association.ts";
import { sampleRows } from "../statistics/sample.ts";
import { finiteOrNull } from "../statistics/sorted.ts";
import { adversarialValidation } from "./adversarial.ts";
import { countDuplicates, countShared } from "./duplicates.ts";
import type { ReadTable } from "./read.ts";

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

/** What concerns whole rows. `tables` starts with the training table, and `targets` are its rows'. */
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
    // With no feature to compare, no row repeats another.
    const hashes = hashRows(
      shared
        .map((name) => columns.get(name)!.column)
        .map((column) => (column.kind === "numeric" ? column.values : column.codes)),
      shared.length > 0 ? rows : 0,
    );
    const counts = countDuplicates(hashes, table === train ? targets : undefined);
    conflicts += counts.conflicts;
    const adversarial = table !== train && (await adversarialValidation(shared, train, table));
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
