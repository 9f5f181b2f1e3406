import { basename } from "node:path";
import { InputError, matchName, relatedName, suggest } from "@foldfarm/core";
import type { DataFile } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";

export interface MomentOption {
  /** When the rows are predicted, as a date such as "2024-06-01" or a number. Only earlier related rows count. */
  readonly moment?: string | number;
}

/** A related table's file. It stands for the model's table of the same name, unless it is given another. */
export interface RelatedFile {
  readonly file: string;
  readonly name?: string;
}

function tableNames(layouts: ReadonlyMap<Hash, Layout>): string[] {
  return [
    ...new Set([...layouts.values()].flatMap(({ related }) => related?.tables.map(({ name }) => name) ?? [])),
  ];
}

export function checkMoment(layouts: ReadonlyMap<Hash, Layout>, moment: MomentOption["moment"]): void {
  if (moment === undefined || tableNames(layouts).length > 0) return;
  throw new InputError("This model was trained without related tables, so it takes no moment. Leave it out.");
}

/** The files by the names of the model's tables. A model with only one takes a file of any name for it. */
export function matchRelatedFiles(
  layouts: ReadonlyMap<Hash, Layout>,
  given: readonly RelatedFile[] = [],
  encoding?: string,
): Map<string, DataFile> {
  const names = tableNames(layouts);
  const files = new Map<string, DataFile>();
  for (const table of given) {
    const name = names.length === 1 ? names[0] : matchName(relatedName(table), names);
    const file = JSON.stringify(basename(table.file));
    if (names.length === 0)
      throw new InputError(`This model was trained without related tables. Leave out ${file}.`);
    if (name === undefined) {
      throw new InputError(
        `The model has no related table ${JSON.stringify(relatedName(table))}. Say which one ${file} is, as in ` +
          `--table FILE,name=NAME. ${suggest(relatedName(table), names)}`,
      );
    }
    if (files.has(name))
      throw new InputError(
        `${file} is a second file for the related table ${JSON.stringify(name)}. Put its rows in one file.`,
      );
    files.set(name, { path: table.file, name: basename(table.file), encoding });
  }
  return files;
}
