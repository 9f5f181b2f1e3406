import { featureName, type RelatedLayout, type TableLayout } from "./layout.ts";

/** The aggregates of a child table's time column that do not have its name in theirs. */
const OF_TIME = new Set(["sinceLast", "sinceFirst", "span", "meanAge", "meanGap"]);

/** The child table's column that an aggregate such as "sum(amount, last 30 days)" is of. Row counts have none. */
function aggregatedColumn({ columns, time }: TableLayout, aggregate: string): string | undefined {
  if (OF_TIME.has(aggregate)) return time?.name;
  const inside = aggregate.slice(aggregate.indexOf("(") + 1, -1);
  const isOf = (name: string): boolean =>
    [name, `days to ${name}`, `number in ${name}`].includes(inside) ||
    [`${name}, `, `${name} = `].some((start) => inside.startsWith(start));
  const names = [...columns, ...(time ? [time] : [])].map(({ name }) => name);
  return names.filter(isOf).sort((a, b) => b.length - a.length)[0];
}

/**
 * For each column that a child table gives the main one, the user's column that it comes from, as in "orders.amount".
 * Counts of rows come from the table as a whole.
 */
export function aggregateOrigins({ tables }: RelatedLayout): Map<string, string> {
  const children = tables.filter((table) => table.children);
  return new Map(
    children.flatMap((table) =>
      table.features.map((aggregate) => {
        const column = aggregatedColumn(table, aggregate);
        return [
          featureName(table, aggregate),
          column === undefined ? table.field : featureName(table, column),
        ];
      }),
    ),
  );
}
