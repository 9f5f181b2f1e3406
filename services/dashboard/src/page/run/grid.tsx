import { formatScore, formatSeconds } from "@foldfarm/charts";
import { groups, max, range } from "d3-array";
import { type CSSProperties, type KeyboardEvent, memo, type ReactNode, useState } from "react";
import type { Cell, CellPlace } from "../../contract.ts";
import { Card, Empty } from "../parts/cards.tsx";
import { type Measure, useRanges } from "./use-ranges.ts";
import { useFirstFew } from "./use-first-few.tsx";
import type { MemberRow, RunCells } from "./use-cells.ts";

const FORMATS = { loss: formatScore, seconds: formatSeconds };
const STATES = ["running", "waiting", "failed", "stopped"];
const SHADES = 8;
/** With more seeds than this, a cell has no room for its figure. */
const MOST_LABELLED_SEEDS = 3;

export function describePlace({ fold, seed }: CellPlace): string {
  return `${fold === undefined ? "refit" : `fold ${fold}`}, seed ${seed}`;
}

interface RowProps {
  readonly row: MemberRow;
  readonly folds: number;
  readonly measure: Measure;
  /** What the palest and the strongest shade stand for, in each fold. */
  readonly ranges: readonly (readonly number[])[];
  /** The index of the cell that Tab reaches, if it is in this row. */
  readonly entry?: number;
}

const Row = memo(function Row({ row, folds, measure, ranges, entry }: RowProps) {
  const draw = (cell: Cell, at: number, seeds: number) => {
    const value = cell[measure];
    const [low, high] = ranges[cell.fold ?? folds] ?? [0, 0];
    const share =
      value === undefined || low === high ? 0.5 : Math.min(Math.max((value - low) / (high - low), 0), 1);
    const shade = Math.round((SHADES - 1) * (measure === "loss" ? 1 - share : share));
    const text = value === undefined ? "" : FORMATS[measure](value);
    return (
      <button
        key={cell.seed}
        className={`cell ${cell.state}`}
        style={{ "--shade": shade } as CSSProperties}
        value={at}
        tabIndex={at === entry ? 0 : -1}
        title={`${cell.member}, ${describePlace(cell)}: ${cell.state} ${text}`}
      >
        {seeds <= MOST_LABELLED_SEEDS && text && <span>{text}</span>}
      </button>
    );
  };
  let at = 0;
  return (
    <div className="grid-row" data-member={row.member}>
      <span className="member" title={row.member}>
        {row.member}
      </span>
      {groups(row.own, ({ fold }) => fold).map(([fold = folds, cells]) => (
        <span key={fold} className="fold" style={{ gridColumn: fold + 2 }}>
          {cells.map((cell) => draw(cell, at++, cells.length))}
        </span>
      ))}
    </div>
  );
});

function moveFocus(event: KeyboardEvent): void {
  const cell = event.target as HTMLButtonElement;
  const row = cell.closest(".grid-row");
  const at = Number(cell.value);
  const moves: Record<string, [Element | null | undefined, number] | undefined> = {
    ArrowLeft: [row, at - 1],
    ArrowRight: [row, at + 1],
    ArrowUp: [row?.previousElementSibling, at],
    ArrowDown: [row?.nextElementSibling, at],
    Home: [row, 0],
    End: [row, Infinity],
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  const cells = move[0]?.querySelectorAll("button") ?? [];
  cells[Math.min(move[1], cells.length - 1)]?.focus();
}

export function Grid({ cells, onOpen }: { cells: RunCells; onOpen: (place: CellPlace) => void }): ReactNode {
  const { rows, folds, lossName } = cells;
  const [measure, setMeasure] = useState<Measure>("loss");
  const [entry, setEntry] = useState<{ member?: string; at: number }>({ at: 0 });
  const ranges = useRanges(cells, measure);
  const { shown, sentinel } = useFirstFew(rows, ({ own }) => own.length);
  const hasRefits = rows.some(({ own }) => own.at(-1)?.fold === undefined);
  const heads = [...range(folds).map((fold) => `Fold ${fold}`), ...(hasRefits ? ["Refit"] : [])];
  const seeds = max(rows, ({ own }) => own.filter(({ fold }) => fold === own[0].fold).length) ?? 1;
  const locate = (target: EventTarget) => {
    const cell = (target as Element).closest("button");
    return cell && { member: cell.closest<HTMLElement>(".grid-row")!.dataset.member, at: Number(cell.value) };
  };
  const open = (target: EventTarget) => {
    const found = locate(target);
    if (found) onOpen(rows.find(({ member }) => member === found.member)!.own[found.at]);
  };
  const chooser = (
    <label className="control">
      Shade by
      <select value={measure} onChange={({ target }) => setMeasure(target.value as Measure)}>
        <option value="loss">{lossName}</option>
        <option value="seconds">time</option>
      </select>
    </label>
  );
  if (rows.length === 0) {
    return (
      <Card title="Cells" wide>
        <Empty title="No cells">They appear once the data is read, if any member has to be trained.</Empty>
      </Card>
    );
  }
  return (
    <Card
      title="Cells"
      caption="Member × fold × seed. Open one for its learning curve and log."
      controls={chooser}
      wide
    >
      <div
        className="grid"
        role="group"
        aria-label="Cells. The arrow keys move between them."
        aria-busy={cells.isReading}
        style={{ "--folds": heads.length, "--seeds": Math.min(seeds, 10) } as CSSProperties}
        onKeyDown={moveFocus}
        onFocus={({ target }) => setEntry(locate(target) ?? entry)}
        onClick={({ target }) => open(target)}
      >
        <div className="grid-head">
          <span className="member">Member</span>
          {heads.map((head) => (
            <span key={head}>{head}</span>
          ))}
        </div>
        {shown.map((row) => (
          <Row
            key={row.member}
            {...{ row, folds, measure, ranges }}
            entry={row.member === (entry.member ?? rows[0].member) ? entry.at : undefined}
          />
        ))}
        {sentinel}
      </div>
      <ul className="legend">
        <li>
          {measure === "loss" ? "worse" : "quicker"} <i className="ramp" />
          {measure === "loss" ? "better" : "slower"}, within a fold
        </li>
        {STATES.map((state) => (
          <li key={state}>
            <i className={`cell ${state}`} />
            {state}
          </li>
        ))}
      </ul>
    </Card>
  );
}
