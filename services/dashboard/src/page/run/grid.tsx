import { useVirtualizer } from "@tanstack/react-virtual";
import { max, range } from "d3-array";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from "react";
import type { CellPlace } from "../../contract.ts";
import { Card, Empty } from "../parts/cards.tsx";
import { GridLine, linesOf } from "./grid-line.tsx";
import type { RunCells } from "./use-cells.ts";
import { type Measure, useRanges } from "./use-ranges.ts";

interface Props {
  readonly cells: RunCells;
  readonly onOpen: (place: CellPlace) => void;
}

const STATES = ["running", "waiting", "failed", "stopped"];
const LINE_HEIGHT = 26;

function locate(target: EventTarget): { id?: string; at: number } | null {
  const cell = (target as Element).closest("button");
  return cell && { id: cell.closest<HTMLElement>(".grid-line")!.dataset.id, at: Number(cell.value) };
}

function moveFocus(event: KeyboardEvent): void {
  const cell = event.target as HTMLButtonElement;
  const line = cell.closest(".grid-line");
  const at = Number(cell.value);
  const moves: Record<string, [Element | null | undefined, number] | undefined> = {
    ArrowLeft: [line, at - 1],
    ArrowRight: [line, at + 1],
    ArrowUp: [line?.previousElementSibling, at],
    ArrowDown: [line?.nextElementSibling, at],
    Home: [line, 0],
    End: [line, Infinity],
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  const cells = move[0]?.querySelectorAll("button") ?? [];
  cells[Math.min(move[1], cells.length - 1)]?.focus();
}

/** Draws only the lines in view, so that a run of any size costs the same to draw and update. */
function Lines({ cells, measure, onOpen }: Props & { readonly measure: Measure }) {
  const { rows, folds } = cells;
  const [focused, setFocused] = useState<{ id?: string; at: number }>({ at: 0 });
  const ranges = useRanges(cells, measure);
  const lines = useMemo(() => rows.flatMap(linesOf), [rows]);
  const scroller = useRef<HTMLDivElement>(null);
  const inView = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 4,
  }).getVirtualItems();
  const entry = inView.some(({ index }) => lines[index].id === focused.id)
    ? focused
    : { id: lines[inView[0]?.index]?.id, at: 0 };
  const hasRefits = rows.some(({ own }) => own.at(-1)?.fold === undefined);
  const heads = [...range(folds).map((fold) => `Fold ${fold}`), ...(hasRefits ? ["Refit"] : [])];
  const open = (target: EventTarget) => {
    const found = locate(target);
    if (found) onOpen(lines.find(({ id }) => id === found.id)!.cells[found.at]);
  };
  return (
    <div
      ref={scroller}
      className="grid"
      role="group"
      aria-label="Cells. The arrow keys move between them."
      aria-busy={cells.isReading}
      style={{ "--folds": heads.length, "--seeds": max(lines, ({ seeds }) => seeds) } as CSSProperties}
      onKeyDown={moveFocus}
      onFocus={({ target }) => setFocused(locate(target) ?? focused)}
      onClick={({ target }) => open(target)}
    >
      <div className="grid-head">
        <span className="member">Member</span>
        {heads.map((head) => (
          <span key={head}>{head}</span>
        ))}
      </div>
      <div className="grid-body" style={{ height: lines.length * LINE_HEIGHT }}>
        {inView.map(({ index, start }) => (
          <GridLine
            key={lines[index].id}
            {...{ line: lines[index], top: start, folds, measure, ranges }}
            entry={lines[index].id === entry.id ? entry.at : undefined}
          />
        ))}
      </div>
    </div>
  );
}

export function Grid({ cells, onOpen }: Props): ReactNode {
  const [measure, setMeasure] = useState<Measure>("loss");
  if (cells.rows.length === 0) {
    return (
      <Card title="Cells" wide>
        <Empty title="No cells">They appear once the data is read, if any member has to be trained.</Empty>
      </Card>
    );
  }
  const chooser = (
    <label className="control">
      Shade by
      <select value={measure} onChange={({ target }) => setMeasure(target.value as Measure)}>
        <option value="loss">{cells.lossName}</option>
        <option value="seconds">time</option>
      </select>
    </label>
  );
  const caption = cells.isReading
    ? "Reading the cells from the store…"
    : "Member × fold × seed. Open one for its learning curve and log.";
  return (
    <Card title="Cells" caption={caption} controls={chooser} wide>
      <Lines cells={cells} measure={measure} onOpen={onOpen} />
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
