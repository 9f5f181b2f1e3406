import { type Finding, listNames } from "@foldfarm/core";
import { formatCount, shorten } from "@foldfarm/core/format";
import { quoted } from "./gathered.ts";

/** A category's values in a later table that the training table lacks. */
export interface UnseenLevels {
  readonly name: string;
  readonly rows: number;
  readonly examples: readonly string[];
}

const WARNING_SHARE = 0.05;
const MOST_COLUMNS_DESCRIBED = 4;
const MOST_LETTERS = 60;
export const MOST_UNSEEN_EXAMPLES = 3;

/** `origin` is the quoted name of the later table, which has `total` rows. */
export function unseenFindings(origin: string, total: number, unseen: readonly UnseenLevels[]): Finding[] {
  const worstFirst = unseen.filter(({ rows }) => rows > 0).sort((a, b) => b.rows - a.rows);
  if (worstFirst.length === 0) return [];
  const columns = worstFirst.map(({ name }) => name);
  const described = worstFirst.slice(0, MOST_COLUMNS_DESCRIBED).map(({ name, rows, examples }) => {
    const levels = examples
      .slice(0, MOST_UNSEEN_EXAMPLES)
      .map((level) => shorten(level.trim(), MOST_LETTERS));
    return `In ${formatCount(rows)} of the ${formatCount(total)} rows of ${origin}, ${quoted(name)} has one, such as ${listNames(levels)}.`;
  });
  const others = columns.slice(MOST_COLUMNS_DESCRIBED);
  return [
    {
      code: "unseen-levels",
      severity: worstFirst[0].rows / total >= WARNING_SHARE ? "warning" : "note",
      title: "Some values are not in the training table.",
      text: `${described.join(" ")} Such values count as missing${others.length > 0 ? `, also in ${listNames(others)}` : ""}.`,
      columns,
    },
  ];
}
