import { type CategoryColumn, type Column, listNames, type Table } from "@foldfarm/core";

/** The table with the named source columns as its texts. */
export function withTexts(
  table: Table,
  sources: readonly Column<Float64Array>[],
  names: readonly string[] = [],
): Table {
  if (names.length === 0) return table;
  const texts = names.map((name) => {
    const { codes, levels } = sources.find((source) => source.name === name) as CategoryColumn;
    return { name, codes, levels };
  });
  return { ...table, texts };
}

export function textNotes({ texts }: Table): string[] {
  if (!texts) return [];
  const names = listNames(texts.map(({ name }) => name));
  return [
    `Read as text, by words and spelling: ${names}. "data.types" can make a column a plain "category".`,
  ];
}
