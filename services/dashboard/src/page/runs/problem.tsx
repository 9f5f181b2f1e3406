import { formatNumber, formatScore, plural } from "@foldfarm/charts";
import { againstOutside, type RunHistory, scoreOverTime } from "@foldfarm/charts/live";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import type { ListedRun } from "../../contract.ts";
import { Tile } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { nameOf } from "../parts/status.tsx";
import { Table } from "../parts/table.tsx";
import { useKept } from "../use-kept.ts";
import { bestBy, rankable, type ScoredRun, yardsticksOf } from "./ranking.ts";
import { type RowControls, runColumns } from "./run-columns.tsx";

const MOST_TABLES_NAMED = 3;

function Standing({ runs }: { readonly runs: readonly ScoredRun[] }) {
  const [best, bestOutside] = [bestBy(runs, "score")!, bestBy(runs, "outsideScore")];
  // The list is polled every second, and the charts are drawn again only if this text changes.
  const text = JSON.stringify({
    metric: best.metric!,
    higherIsBetter: best.higherIsBetter!,
    runs: runs
      .map((run) => ({
        name: nameOf(run),
        submittedAt: run.submittedAt,
        score: run.score,
        outsideScore: run.outsideScore,
      }))
      .reverse(),
  } satisfies RunHistory);
  const history = useMemo(() => JSON.parse(text) as RunHistory, [text]);
  const link = (run: ListedRun) => <Link href={`/runs/${run.id}`}>{nameOf(run)}</Link>;
  return (
    <div className="standing">
      <dl className="tiles">
        <Tile label={`Best ${best.metric}`} value={formatScore(best.score)}>
          {link(best)}
          {typeof best.standardError === "number" && (
            <div>Standard error {formatNumber(Number(best.standardError.toPrecision(2)))}</div>
          )}
        </Tile>
        {bestOutside && (
          <Tile label="Best outside" value={formatScore(bestOutside.outsideScore)}>
            {link(bestOutside)}
          </Tile>
        )}
      </dl>
      <Drawing data={history} draw={scoreOverTime} />
      {bestOutside && <Drawing data={history} draw={againstOutside} />}
    </div>
  );
}

interface Props {
  /** All of the problem's runs, newest first, and those of them that the filter lets through. */
  readonly runs: readonly ListedRun[];
  readonly matching: readonly ListedRun[];
  readonly controls: RowControls;
  readonly shown: number;
}

/** The runs that solve one problem: which is best, how the score has moved, and what each one changed. */
export function ProblemRuns({ runs, matching, controls, shown }: Props): ReactNode {
  const [{ problem, target }] = runs;
  const scored = rankable(runs);
  const yardsticks = yardsticksOf(scored);
  const [chosen, choose] = useKept(`yardstick of ${problem}`, "");
  const yardstick = yardsticks.includes(chosen) ? chosen : yardsticks.at(0);
  const alike = scored.filter((run) => run.yardstick === yardstick);
  const best = new Set(runs.length > 1 && yardstick ? [bestBy(alike, "score")!.id] : []);
  const tables = [...new Set(runs.map(({ table }) => table))];
  return (
    <section className="card run-list" aria-label={`Runs that predict ${target}`}>
      <header className="spread">
        <div>
          <h2>{target}</h2>
          <p className="caption">
            {plural(runs.length, "run")} on {tables.slice(0, MOST_TABLES_NAMED).join(", ")}
            {tables.length > MOST_TABLES_NAMED && " and others"}
          </p>
        </div>
        {yardsticks.length > 1 && (
          <label className="control">
            Ranked by
            <select value={yardstick} onChange={(event) => choose(event.target.value)}>
              {yardsticks.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        )}
      </header>
      {alike.length > 1 && <Standing runs={alike} />}
      <Table
        label={`Runs that predict ${target}`}
        rows={matching}
        keyOf={({ id }) => id}
        columns={runColumns(controls, best)}
        shown={shown}
        keptAs={`runs of ${problem}`}
      />
    </section>
  );
}
