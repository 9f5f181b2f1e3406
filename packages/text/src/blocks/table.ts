import type { Table } from "@foldfarm/core";
import { findTerms } from "../ngrams/terms.ts";
import { fitVocabulary, type Vocabulary, weighTerms } from "../ngrams/vocabulary.ts";
import type { FeatureMatrix } from "../sparse/matrix.ts";
import { columnBlocks, type ColumnCoding, fitColumnCoding } from "./columns.ts";

/** All that turns a table into sparse features. It is plain data, saved with models. */
export interface TableCoding extends ColumnCoding {
  /** One for each text column. */
  readonly vocabularies: readonly Vocabulary[];
}

export interface TableBlocks {
  /** One for each text column. */
  readonly texts: readonly FeatureMatrix[];
  /** The categories and the numbers. */
  readonly columns: readonly FeatureMatrix[];
}

/** Fits the coding on training rows, and returns it with those rows' features. */
export function fitTableCoding(table: Table): TableBlocks & { readonly coding: TableCoding } {
  const vocabularies: Vocabulary[] = [];
  const texts = (table.texts ?? []).map((text, at) => {
    const terms = findTerms(text);
    return weighTerms(terms, (vocabularies[at] = fitVocabulary(terms)));
  });
  const coding = { ...fitColumnCoding(table), vocabularies };
  return { coding, texts, columns: columnBlocks(table, coding) };
}

/** `table` has the columns and texts of the rows that the coding was fitted on. */
export function tableBlocks(table: Table, coding: TableCoding): TableBlocks {
  return {
    texts: coding.vocabularies.map((vocabulary, at) => weighTerms(findTerms(table.texts![at]), vocabulary)),
    columns: columnBlocks(table, coding),
  };
}
