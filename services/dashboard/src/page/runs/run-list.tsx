import { plural } from "@foldfarm/charts";
import { groups } from "d3-array";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ListedRun } from "../../contract.ts";
import { AnnotationDialog } from "../parts/annotation.tsx";
import { Await, Empty, Heading } from "../parts/cards.tsx";
import { isLive } from "../parts/status.tsx";
import { useFarm, useLive } from "../server.ts";
import { useKept } from "../use-kept.ts";
import { ProblemRuns } from "./problem.tsx";
import { TickedBar } from "./ticked-bar.tsx";

/** How many runs each problem shows at first. */
const SHOWN = { alone: 50, amongOthers: 12 };

function matches({ id, name, note, tags, title, state, metric }: ListedRun, filter: string): boolean {
  const text = [id, name, note, tags, title, state, metric].flat().join(" ").toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function Runs({ runs }: { readonly runs: readonly ListedRun[] }) {
  const [filter, setFilter] = useKept("runs filter", "");
  const [ticked, setTicked] = useKept<string[]>("runs ticked", []);
  const [editing, setEditing] = useState<string>();
  const canStart = useFarm()?.canStart;
  const controls = {
    ticked,
    onTick: (id: string) =>
      setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]),
    onEdit: setEditing,
  };
  const problems = groups(runs, ({ problem }) => problem)
    .map(([id, own]) => ({ id, runs: own, matching: own.filter((run) => matches(run, filter)) }))
    .filter(({ matching }) => matching.length > 0);
  const tickedRuns = runs.filter(({ id }) => ticked.includes(id));
  const edited = runs.find(({ id }) => id === editing);
  return (
    <>
      <Heading
        title="Runs"
        caption={`${plural(runs.length, "run")}, ${runs.filter(isLive).length} under way`}
      >
        <div className="actions">
          <input
            type="search"
            aria-label="Filter runs"
            placeholder="Filter"
            hidden={runs.length === 0}
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          {canStart && (
            <Link className="button primary" href="/new">
              New run
            </Link>
          )}
        </div>
      </Heading>
      {runs.length === 0 ? (
        <Empty title="There are no runs yet">
          {canStart && (
            <>
              <Link href="/new">Upload a table</Link> to start one.{" "}
            </>
          )}
          Any that you start with <code>foldfarm run</code> will appear here.
        </Empty>
      ) : (
        problems.length === 0 && (
          <Empty title="No run matches">
            The filter looks at each run's name, note, tags, id, file, target, state and metric.
          </Empty>
        )
      )}
      {problems.map(({ id, ...problem }) => (
        <ProblemRuns
          key={id}
          {...problem}
          controls={controls}
          shown={runs.length === problem.runs.length ? SHOWN.alone : SHOWN.amongOthers}
        />
      ))}
      {tickedRuns.length > 0 && (
        <TickedBar key={ticked.join()} runs={tickedRuns} onClear={() => setTicked([])} />
      )}
      {edited && <AnnotationDialog run={edited} onClose={() => setEditing(undefined)} />}
    </>
  );
}

export function RunList(): ReactNode {
  return <Await query={useLive<ListedRun[]>("/dashboard/runs")}>{(runs) => <Runs runs={runs} />}</Await>;
}
