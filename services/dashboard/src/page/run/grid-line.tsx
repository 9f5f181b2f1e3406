import { formatBrief, formatScore, formatSeconds } from "@foldfarm/charts";
import { groups, range, sort } from "d3-array";
import { memo, type ReactNode } from "react";
import type { Cell, CellPlace } from "../../contract.ts";
import type { MemberRow } from "./use-cells.ts";
import type { Measure } from "./use-ranges.ts";

/**
 * One line of the grid. A member with many seeds takes several lines, so that all lines are cheap to draw and
 * equally high.
 */
export interface Line {
  readonly id: string;
  readonly label: string;
  readonly cells: readonly Cell[];
  /** How many cells a fold has room for. */
  readonly seeds: number;
}

const FORMATS = { loss: formatScore, seconds: formatSeconds };
const SHADES = 6;
const SEEDS_A_LINE = 10;
/** With more seeds than this, a cell has no room for its figure. */
const MOST_LABELLED_SEEDS = 3;

export function describePlace({ fold, seed }: CellPlace): string {
  return `${fold === undefined ? "refit" : `fold ${fold}`}, seed ${seed}`;
}

function split({ member, own }: MemberRow): Line[] {
  const seeds = sort(new Set(own.map(({ seed }) => seed)));
  return range(0, seeds.length, SEEDS_A_LINE).map((from) => {
    const [first, last] = [seeds[from], seeds[Math.min(from + SEEDS_A_LINE, seeds.length) - 1]];
    return {
      id: `${from} ${member}`,
      label: seeds.length > SEEDS_A_LINE ? `${member} (${first}–${last})` : member,
      cells: own.filter(({ seed }) => seed >= first && seed <= last),
      seeds: Math.min(seeds.length, SEEDS_A_LINE),
    };
  });
}

const known = new WeakMap<MemberRow, Line[]>();

/** A member's lines. They are cached for each row object, so that unchanged lines are not drawn again. */
export function linesOf(row: MemberRow): Line[] {
  if (!known.has(row)) known.set(row, split(row));
  return known.get(row)!;
}

interface Props {
  readonly line: Line;
  readonly top: number;
  readonly folds: number;
  readonly measure: Measure;
  /** What the palest and the strongest shade stand for, in each fold. */
  readonly ranges: readonly (readonly number[])[];
  /** The index of the cell that Tab reaches, if it is in this line. */
  readonly entry?: number;
}

export const GridLine = memo(function GridLine({
  line,
  top,
  folds,
  measure,
  ranges,
  entry,
}: Props): ReactNode {
  const draw = (cell: Cell, at: number) => {
    const value = cell[measure];
    const [low, high] = ranges[cell.fold ?? folds] ?? [0, 0];
    const share =
      value === undefined || low === high ? 0.5 : Math.min(Math.max((value - low) / (high - low), 0), 1);
    const shade = Math.round((SHADES - 1) * (measure === "loss" ? 1 - share : share));
    const text = value === undefined ? "" : FORMATS[measure](value);
    return (
      <button
        key={cell.seed}
        className={`cell ${cell.state} ${cell.seconds === undefined ? "" : `shade-${shade}`}`}
        value={at}
        tabIndex={at === entry ? 0 : -1}
        title={`${cell.member}, ${describePlace(cell)}: ${cell.state} ${text}`}
      >
        {line.seeds <= MOST_LABELLED_SEEDS && text && (
          <span>{measure === "loss" ? formatBrief(value) : text}</span>
        )}
      </button>
    );
  };
  let at = 0;
  return (
    <div className="grid-line" data-id={line.id} style={{ top }}>
      <span className="member" title={line.label}>
        {line.label}
      </span>
      {groups(line.cells, ({ fold }) => fold).map(([fold = folds, cells]) => (
        <span
          key={fold}
          className="fold"
          style={{ gridColumn: fold + 2, gridTemplateColumns: `repeat(${line.seeds}, 1fr)` }}
        >
          {cells.map((cell) => draw(cell, at++))}
        </span>
      ))}
    </div>
  );
});
