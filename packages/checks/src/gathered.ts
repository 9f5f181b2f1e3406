import type { Finding } from "@foldfarm/core";
import { formatCount, formatShare } from "@foldfarm/core/format";

const MOST_NAMED = 6;

/** One instance of a finding: the words for it, and the column that it is about if there is one. */
export type Case = string | { readonly column: string; readonly text: string };

export const quoted = (name: string): string => JSON.stringify(name);

/** One finding for all of its cases, so that a wide table does not bury the reader. With no case there is none. */
export function gathered(
  code: Finding["code"],
  severity: Finding["severity"],
  title: string,
  cases: readonly Case[],
  advice: string,
): Finding[] {
  if (cases.length === 0) return [];
  const named = cases.slice(0, MOST_NAMED).map((each) => (typeof each === "string" ? each : each.text));
  const rest = cases.length > MOST_NAMED ? ` and ${formatCount(cases.length - MOST_NAMED)} more` : "";
  const columns = [...new Set(cases.flatMap((each) => (typeof each === "string" ? [] : each.column)))];
  const text = `${named.join(", ")}${rest}. ${advice}`;
  return [{ code, severity, title, text, ...(columns.length > 0 && { columns }) }];
}

/** The columns whose figure is `least` or more, largest first, each with that figure. */
export function withFigure<Item extends { readonly name: string }>(
  columns: readonly Item[],
  figure: (column: Item) => number,
  least: number,
  format = formatShare,
): Case[] {
  return columns
    .filter((column) => figure(column) >= least)
    .sort((a, b) => figure(b) - figure(a))
    .map((column) => ({ column: column.name, text: `${quoted(column.name)} (${format(figure(column))})` }));
}
