import { formatCount, formatScore, formatSeconds } from "@foldfarm/charts";
import { learningCurve } from "@foldfarm/charts/live";
import type { Failure } from "@foldfarm/formats";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { CellDetail, CellPlace, CellState } from "../../contract.ts";
import { Await, Empty, Tile } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { formatBytes, StateBadge } from "../parts/status.tsx";
import { POLL_MS, runPath } from "../server.ts";
import { describePlace } from "./grid-line.tsx";

interface Props {
  readonly run: string;
  readonly place: CellPlace;
  readonly lossName: string;
  readonly onClose: () => void;
}

const EXCUSES: Partial<Record<CellState, string>> = {
  waiting: "It is waiting for a worker.",
  running: "It is training. Its curve and log appear when it ends.",
  stopped: "The run ended, or dropped this member, before it was trained.",
};

const show = (dialog: HTMLDialogElement | null) => dialog?.showModal();
const drawCurve = ({ curve, rounds }: CellDetail) => learningCurve(curve!, rounds);

export function FailureNotice({ failure }: { readonly failure: Omit<Failure, "blob"> }): ReactNode {
  return (
    <div className="notice serious">
      <strong>Failed ({failure.kind}).</strong> {failure.message}
      {failure.log && <pre tabIndex={0}>{failure.log}</pre>}
    </div>
  );
}

function Shard({ cell, lossName }: { readonly cell: CellDetail; readonly lossName: string }) {
  return (
    <>
      <dl className="tiles">
        <Tile label={lossName[0].toUpperCase() + lossName.slice(1)} value={formatScore(cell.loss)} />
        <Tile label="Time" value={formatSeconds(cell.seconds)} />
        <Tile label="Peak memory" value={formatBytes(cell.peakBytes)} />
        <Tile label="Rounds kept" value={formatCount(cell.rounds)} />
      </dl>
      <h3>Learning curve</h3>
      {cell.curve?.length ? (
        <Drawing data={cell} draw={drawCurve} />
      ) : (
        <Empty title="No curve">
          {cell.curve
            ? "This cell was not scored round by round."
            : "The store's copy is missing or damaged."}
        </Empty>
      )}
      <h3>Log</h3>
      {cell.log ? <pre tabIndex={0}>{cell.log}</pre> : <p className="caption">It printed nothing.</p>}
      <p className="caption">
        Trained on {cell.worker} for run {cell.run}.
      </p>
    </>
  );
}

function NoResult({ cell: { state, cause } }: { readonly cell: CellDetail }) {
  if (!cause) return <Empty title="No result">{EXCUSES[state]}</Empty>;
  return (
    <>
      <p>This cell was given up when its member failed on {describePlace(cause)}:</p>
      <FailureNotice failure={cause.failure} />
    </>
  );
}

export function CellDrawer({ run, place, lossName, onClose }: Props): ReactNode {
  const { member, fold = "", seed } = place;
  const search = new URLSearchParams({ member, fold: String(fold), seed: String(seed) });
  const query = useQuery<CellDetail>({
    queryKey: [`${runPath(run)}/cell?${search}`],
    refetchInterval: ({ state: { data } }) => data?.worker === undefined && POLL_MS,
  });
  return (
    <dialog
      ref={show}
      className="drawer"
      aria-label="Cell"
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div className="stack">
        <form method="dialog" className="spread">
          <div>
            <h2>{member}</h2>
            <p className="inline caption">
              {describePlace(place)} {query.data && <StateBadge state={query.data.state} />}
            </p>
          </div>
          <button>Close</button>
        </form>
        <Await query={query}>
          {(cell) => (
            <>
              {cell.failures.map((failure, attempt) => (
                <FailureNotice key={attempt} failure={failure} />
              ))}
              {cell.worker !== undefined ? (
                <Shard cell={cell} lossName={lossName} />
              ) : (
                cell.failures.length === 0 && <NoResult cell={cell} />
              )}
            </>
          )}
        </Await>
      </div>
    </dialog>
  );
}
