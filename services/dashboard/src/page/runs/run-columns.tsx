import { formatScore, formatSeconds, shorten } from "@foldfarm/charts";
import type { Change } from "@foldfarm/formats";
import { Link } from "wouter";
import type { ListedRun } from "../../contract.ts";
import { RunActions } from "../parts/actions.tsx";
import { Tags } from "../parts/annotation.tsx";
import {
  CellMeter,
  describeCells,
  formatDate,
  formatEta,
  isLive,
  nameOf,
  secondsOf,
  StateBadge,
} from "../parts/status.tsx";
import type { Column } from "../parts/table.tsx";
import { hasLeak } from "./ranking.ts";

export interface RowControls {
  readonly ticked: readonly string[];
  readonly onTick: (id: string) => void;
  readonly onEdit: (id: string) => void;
}

const LONGEST_VALUE = 24;

function describeChange({ setting, kind, values }: Change): string {
  if (kind === "file") return `${setting}: other content`;
  if (kind === "plug-in") return `${setting}: edited`;
  // A whole section would not fit, and a member that is called after its learner needs no more words.
  const [before, after] = values.map(
    (value) => value && (value.startsWith("{") ? "{…}" : shorten(value, LONGEST_VALUE)),
  );
  if (after === null) return `− ${setting}`;
  if (before !== null) return `${setting}: ${before} → ${after}`;
  return after === "{…}" || setting.endsWith(`.${after}`) ? `+ ${setting}` : `+ ${setting}: ${after}`;
}

function Step({ run: { id, step, blends } }: { readonly run: ListedRun }) {
  if (blends)
    return (
      <span className="changes">
        <span>Blends {blends.join(", ")}</span>
      </span>
    );
  if (!step) return <span className="caption">The first run</span>;
  const { from, count, changes } = step;
  return (
    <Link className="changes" href={`/compare/${from}/${id}`} title="Compare it with the run before">
      {count === 0 && <span>Nothing</span>}
      {changes.map((change) => (
        <span key={change.setting}>{describeChange(change)}</span>
      ))}
      {count > changes.length && <span>and {count - changes.length} more</span>}
    </Link>
  );
}

function Score({ run }: { readonly run: ListedRun }) {
  const { score, standardError, metric, soFar } = run;
  return (
    <span
      className="two-lines"
      title={standardError ? `Standard error ${formatScore(standardError)}` : undefined}
    >
      <strong>{formatScore(score ?? soFar?.blend)}</strong>
      <span className="caption">{soFar && score === undefined ? `${metric} so far` : metric}</span>
    </span>
  );
}

function Progress({ run }: { readonly run: ListedRun }) {
  return (
    <span className="two-lines">
      <span>
        <StateBadge state={run.obstacle ? "stuck" : run.state} />
      </span>
      {isLive(run) && <CellMeter run={run} />}
      <span className="caption">
        {run.state === "finished" ? formatSeconds(secondsOf(run)) : describeCells(run)}
        {run.state === "running" && run.etaSeconds !== undefined && `, ETA ${formatEta(run)}`}
      </span>
    </span>
  );
}

export function runColumns(
  { ticked, onTick, onEdit }: RowControls,
  best: ReadonlySet<string>,
): Column<ListedRun>[] {
  const identity = (run: ListedRun) => (
    <span className="choice">
      <input
        type="checkbox"
        aria-label={`Tick ${nameOf(run)}, ${run.id}`}
        checked={ticked.includes(run.id)}
        onChange={() => onTick(run.id)}
      />
      <span className="two-lines">
        <span className="inline wrapping">
          <Link href={`/runs/${run.id}`}>{nameOf(run)}</Link>
          {best.has(run.id) && <span className="badge best">best</span>}
          {hasLeak(run) && <span className="badge serious">likely leak</span>}
          <Tags run={run} />
        </span>
        {run.note && <span className="excerpt">{run.note}</span>}
        <span className="caption">
          <code>{run.id}</code> · {formatDate(run.submittedAt)}
        </span>
      </span>
    </span>
  );
  const outside = (run: ListedRun) => (
    <button
      className="quiet"
      aria-label={`Edit ${nameOf(run)}, ${run.id}`}
      title="Edit its name, note, tags and outside score"
      onClick={() => onEdit(run.id)}
    >
      {run.outsideScore === undefined ? "Add" : <strong>{formatScore(run.outsideScore)}</strong>}
    </button>
  );
  // The first click on a heading puts the best first, whichever way the metric points.
  const badness = (run: ListedRun, figure?: number | null) =>
    figure && (run.higherIsBetter ? -figure : figure);
  return [
    { head: "Run", cell: identity },
    { head: "Changed from the run before", cell: (run) => <Step run={run} /> },
    {
      head: "Score",
      cell: (run) => <Score run={run} />,
      value: (run) => badness(run, run.score),
      group: ({ yardstick = "" }) => yardstick,
    },
    {
      head: "Outside",
      cell: outside,
      value: (run) => badness(run, run.outsideScore),
      group: ({ metric = "" }) => metric,
    },
    { head: "State", cell: (run) => <Progress run={run} /> },
    { head: "Actions", cell: (run) => <RunActions run={run} /> },
  ];
}
