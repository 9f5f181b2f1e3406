import type { Finding } from "@foldfarm/core";
import { formatCount, formatShare } from "@foldfarm/core/format";

const MOST_NAMED = 6;

/** One instance of a finding: its text, and the column that it is about if there is one. */
export type Case = string | { readonly column: string; readonly text: string };

export const quoted = (name: string): string => JSON.stringify(name);

/**
 * Combines all cases into one finding, so that a wide table does not flood the reader. Returns no finding if
 * there are no cases.
 */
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

/**
 * A case for each column whose `figure` is at least `least`, largest first. Each case's text includes the
 * figure.
 */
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
