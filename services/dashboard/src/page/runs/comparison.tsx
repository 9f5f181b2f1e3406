import { box, changesCard, verdictCards } from "@foldfarm/charts";
import type { Change, Comparison as Verdict } from "@foldfarm/formats";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { RunView } from "../../contract.ts";
import { Await, Heading } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { Outcome, useErrand } from "../parts/errand.tsx";
import { nameOf } from "../parts/status.tsx";
import { hasResult, runPath, useFarm, useLive, useOnce, useResult } from "../server.ts";
import { type Pair, SideBySide } from "./side-by-side.tsx";

const drawVerdict = (verdict: Verdict) => box("cards", ...verdictCards(verdict));

/** Two runs may have one name, and the verdict must tell them apart. */
function labelsOf(runs: Pair<RunView>): string[] {
  const isShared = nameOf(runs[0]) === nameOf(runs[1]);
  return runs.map((run) => (isShared ? run.id : nameOf(run)));
}

function MetricChoice({
  runs,
  value,
  onChange,
}: {
  runs: Pair<RunView>;
  value: string;
  onChange: (metric: string) => void;
}) {
  const kind = useResult(runs[0]).data?.summary.task.kind;
  const suitable = useFarm()?.metrics.filter(({ suits }) => kind && suits.includes(kind)) ?? [];
  const metrics = new Set([...runs.map(({ metric }) => metric), ...suitable.map(({ name }) => name)]);
  return (
    <label className="control">
      Score both by
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">Their own</option>
        {[...metrics].map((metric) => (
          <option key={metric}>{metric}</option>
        ))}
      </select>
    </label>
  );
}

function Sides({ runs }: { readonly runs: Pair<RunView> }) {
  const [a, b] = runs;
  const path = `/dashboard/compare/${a.id}/${b.id}`;
  const [metric, setMetric] = useState("");
  const unfinished = runs.find((run) => !hasResult(run));
  const labels = labelsOf(runs);
  // The verdict is asked for again if a run is renamed, or gets another result from a retry.
  const question = { labels, metric: metric || undefined, endedAt: [a.endedAt, b.endedAt] };
  const verdict = useErrand<Verdict>(path, unfinished ? undefined : question);
  const changes = useOnce<Change[]>(`${path}/changes`);
  return (
    <>
      <Heading
        title={`${labels[0]} against ${labels[1]}`}
        caption="The two blends are compared row by row, on the rows that both scored."
      >
        <div className="actions wrapping">
          {!unfinished && <MetricChoice runs={runs} value={metric} onChange={setMetric} />}
          <Link className="button" href={`/compare/${b.id}/${a.id}`}>
            Swap
          </Link>
        </div>
      </Heading>
      {unfinished && (
        <p className="notice">
          There is no verdict, because {labels[runs.indexOf(unfinished)]} has no result: it is{" "}
          {unfinished.state}.
        </p>
      )}
      <Outcome errand={verdict} doing="Comparing the runs">
        {(answer) => <Drawing data={answer} draw={drawVerdict} />}
      </Outcome>
      <div className="side-by-side">{changes.data && <Drawing data={changes.data} draw={changesCard} />}</div>
      <SideBySide runs={runs} />
    </>
  );
}

export function Comparison({ ids }: { readonly ids: Pair<string> }): ReactNode {
  const [first, second] = [useLive<RunView>(runPath(ids[0])), useLive<RunView>(runPath(ids[1]))];
  return <Await query={first}>{(a) => <Await query={second}>{(b) => <Sides runs={[a, b]} />}</Await>}</Await>;
}
