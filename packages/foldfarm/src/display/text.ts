import Table from "cli-table3";

/** Replaces control characters in a user's text, so that a terminal does not act on them. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

export function formatScore(score: number | null | undefined): string {
  if (score === null || score === undefined) return "";
  return Math.abs(score) >= 1000
    ? score.toFixed(1)
    : Math.abs(score) >= 0.01
      ? score.toFixed(5)
      : score.toPrecision(4);
}

const BORDERS = ["top", "bottom", "mid"].flatMap((edge) => [edge, `${edge}-mid`]);
const SIDES = ["left", "right"].flatMap((side) => [side, `top-${side}`, `bottom-${side}`, `${side}-mid`]);

/** Columns named in `numeric` are aligned to the right. */
export function formatTable(head: string[], rows: string[][], numeric: string[] = []): string {
  const table = new Table({
    head,
    chars: { ...Object.fromEntries([...BORDERS, ...SIDES].map((part) => [part, ""])), middle: "  " },
    colAligns: head.map((name) => (numeric.includes(name) ? "right" : "left")),
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  table.push(...rows.map((row) => row.map(plain)));
  return table.toString().replace(/ +$/gm, "");
}

export function print(json: boolean | undefined, value: unknown, text: () => string): void {
  process.stdout.write(`${json ? JSON.stringify(value, undefined, 2) : text()}\n`);
}

/** Notes go to standard error, so that standard output holds only the result. */
export function printNote(note: string): void {
  process.stderr.write(`${plain(note)}\n`);
}

export function withError(score: number, standardError: number | null = null): string {
  return formatScore(score) + (standardError === null ? "" : ` ± ${formatScore(standardError)}`);
}
