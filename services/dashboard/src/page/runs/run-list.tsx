import { formatScore, formatSeconds, plural } from "@foldfarm/charts";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { RunView } from "../../contract.ts";
import { RunActions } from "../parts/actions.tsx";
import { Await, Empty, Heading } from "../parts/cards.tsx";
import {
  CellMeter,
  describeCells,
  formatDate,
  formatEta,
  isLive,
  secondsOf,
  StateBadge,
} from "../parts/status.tsx";
import { type Column, figure, Table } from "../parts/table.tsx";
import { useLive } from "../server.ts";
import { useKept } from "../use-kept.ts";

const COLUMNS: Column<RunView>[] = [
  { head: "State", cell: (run) => <StateBadge state={run.obstacle ? "stuck" : run.state} /> },
  {
    head: "Cells",
    cell: (run) => (
      <span className="two-lines">
        {describeCells(run)}
        <CellMeter run={run} />
      </span>
    ),
  },
  {
    head: "Best score",
    // The first click puts the best first, whichever way the metric points.
    value: ({ score, higherIsBetter }) => score && (higherIsBetter ? -score : score),
    group: ({ title, metric }) => `${title} ${metric}`,
    cell: ({ score, metric, soFar }) => (
      <span className="two-lines">
        <strong>{formatScore(score ?? soFar?.blend)}</strong>
        <span className="caption">{soFar ? `${metric} so far` : metric}</span>
      </span>
    ),
  },
  figure("Time", secondsOf, formatSeconds),
  { head: "ETA", value: ({ etaSeconds }) => etaSeconds, cell: formatEta },
  { head: "Actions", cell: (run) => <RunActions run={run} /> },
];

function Runs({ runs }: { readonly runs: readonly RunView[] }) {
  const [filter, setFilter] = useKept("runs filter", "");
  const [chosen, setChosen] = useKept<string[]>("runs ticked", []);
  const [, navigate] = useLocation();
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen.slice(-1), id]);
  const matching = runs.filter(({ id, title, state, metric = "" }) =>
    `${id} ${title} ${state} ${metric}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const name = ({ id, title, submittedAt }: RunView) => (
    <span className="choice">
      <input
        type="checkbox"
        aria-label={`Compare ${id}`}
        checked={chosen.includes(id)}
        onChange={() => toggle(id)}
      />
      <span className="two-lines">
        <Link href={`/runs/${id}`}>{title}</Link>
        <span className="caption">
          <code>{id}</code> · {formatDate(submittedAt)}
        </span>
      </span>
    </span>
  );
  return (
    <>
      <Heading
        title="Runs"
        caption={`${plural(runs.length, "run")}, ${runs.filter(isLive).length} under way`}
      >
        <div className="actions" hidden={runs.length === 0}>
          <input
            type="search"
            aria-label="Filter runs"
            placeholder="Filter"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          <button
            className="primary"
            disabled={chosen.length < 2}
            onClick={() => navigate(`/compare/${chosen.join("/")}`)}
          >
            {chosen.length < 2 ? "Tick two to compare" : "Compare"}
          </button>
        </div>
      </Heading>
      <div className="card run-list">
        {runs.length === 0 ? (
          <Empty title="There are no runs yet">
            Start one with <code>foldfarm run experiment.yaml</code>, and it will appear here.
          </Empty>
        ) : matching.length === 0 ? (
          <Empty title="No run matches">
            The filter looks at each run's id, file, target, state and metric.
          </Empty>
        ) : (
          <Table
            label="Runs"
            rows={matching}
            keyOf={({ id }) => id}
            columns={[{ head: "Run", cell: name }, ...COLUMNS]}
            shown={50}
            keptAs="runs"
          />
        )}
      </div>
    </>
  );
}

export function RunList(): ReactNode {
  return <Await query={useLive<RunView[]>("/dashboard/runs")}>{(runs) => <Runs runs={runs} />}</Await>;
}
