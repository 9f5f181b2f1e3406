import { type DataFile, type FileColumn, openTable, readColumns, unguardFormula } from "@foldfarm/data";
import { isNamedLikeId } from "@foldfarm/ingest";
import type { ForeignRows } from "./match-rows.ts";

/** A file of predictions or folds, from another tool. `columns` leaves out its ids, folds and row numbers. */
export interface ForeignFile extends ForeignRows {
  readonly name: string;
  readonly idName?: string;
  readonly folds?: FileColumn;
  readonly columns: readonly FileColumn[];
}

const FOLD_NAME = /^(k|cv_?)?fold(_?(id|index|number|\d+))?$/i;

/** Detects the column of row numbers that pandas writes by default. */
function isRowCounter({ values }: FileColumn): boolean {
  const isCounting = (first: number) =>
    [...values].every((value, row) => value !== "" && Number(value) === first + row);
  return values.length > 2 && (isCounting(0) || isCounting(1));
}

/** `id` is what our own tables call their id column. */
export async function readForeignFile(file: DataFile, id: string | undefined): Promise<ForeignFile> {
  const { names } = await openTable(file);
  const idLike = names.filter((name) => isNamedLikeId(name) && !FOLD_NAME.test(name));
  const namesake =
    names.find((name) => unguardFormula(name) === id) ??
    names.find((name) => name.toLowerCase() === id?.toLowerCase());
  const all = await readColumns(file, { text: namesake === undefined ? idLike : [namesake, ...idLike] });
  const idColumn = all.find((column) =>
    namesake === undefined ? idLike.includes(column.name) && !isRowCounter(column) : column.name === namesake,
  );
  const folds = all.find(({ name }) => FOLD_NAME.test(name));
  return {
    name: file.name,
    origin: JSON.stringify(file.name),
    rows: all[0].values.length,
    ids: idColumn?.values as string[] | undefined,
    idName: idColumn?.name,
    folds,
    columns: all.filter(
      (column, index) =>
        column !== idColumn &&
        !FOLD_NAME.test(column.name) &&
        !idLike.includes(column.name) &&
        !(index === 0 && all.length > 1 && isRowCounter(column)),
    ),
  };
}
