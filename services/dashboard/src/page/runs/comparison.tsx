import { estimatePlot, formatFixed, formatScore, formatSeconds } from "@foldfarm/charts";
import type { Summary } from "@foldfarm/formats";
import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import type { RunView, Settings } from "../../contract.ts";
import { Await, Card, Empty, Heading } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { describeCells, formatDate, secondsOf, StateBadge } from "../parts/status.tsx";
import { Table } from "../parts/table.tsx";
import { runPath, useLive, useOnce, useResult } from "../server.ts";
import { differences } from "./differences.ts";

type Pair<Value> = readonly [Value, Value];

interface Line {
  readonly setting: string;
  readonly values: readonly ReactNode[];
}

function SideBySide({ head, runs, lines }: { head: string; runs: Pair<RunView>; lines: readonly Line[] }) {
  const sides = runs.map(({ id }, side) => ({
    head: `${"AB"[side]}: ${id}`,
    cell: ({ values }: Line) => values[side] ?? "–",
  }));
  return (
    <div className="side-by-side">
      <Table
        label={head}
        rows={lines}
        keyOf={({ setting }) => setting}
        columns={[{ head, cell: ({ setting }) => setting }, ...sides]}
        shown={20}
      />
    </div>
  );
}

function drawScores(summaries: readonly Summary[]): Node {
  const [{ metric, higherIsBetter }] = summaries;
  return estimatePlot(
    `${metric}, ${higherIsBetter ? "higher" : "lower"} is better`,
    summaries.map(({ run, score, foldScores }, side) => ({
      name: `${"AB"[side]}: ${run}`,
      value: score.crossFitted,
      parts: foldScores,
      emphasised: true,
    })),
  );
}

function memberLines(summaries: readonly (Summary | undefined)[]): Line[] {
  const sides = summaries.map((summary) => new Map(summary?.members.map((member) => [member.name, member])));
  const weightOf = (name: string) => Math.max(...sides.map((side) => Math.abs(side.get(name)?.weight ?? 0)));
  const names = [...new Set(sides.flatMap((side) => [...side.keys()]))].sort(
    (a, b) => weightOf(b) - weightOf(a),
  );
  return names.map((name) => ({
    setting: name,
    values: sides
      .map((side) => side.get(name))
      .map((member) => member && `${formatScore(member.score)}, weight ${formatFixed(3)(member.weight)}`),
  }));
}

function Sides({ runs }: { readonly runs: Pair<RunView> }) {
  const [a, b] = [useResult(runs[0]).data, useResult(runs[1]).data];
  const first = useOnce<Settings>(`${runPath(runs[0].id)}/settings`).data;
  const second = useOnce<Settings>(`${runPath(runs[1].id)}/settings`).data;
  const changes = useMemo(() => first && second && differences(first, second), [first, second]);
  const scored = useMemo(
    () => a && b && a.summary.metric === b.summary.metric && [a.summary, b.summary],
    [a, b],
  );
  const summaries = [a?.summary, b?.summary];
  const line = (setting: string, cell: (run: RunView, summary?: Summary) => ReactNode): Line => ({
    setting,
    values: runs.map((run, side) => cell(run, summaries[side])),
  });
  const outcome = [
    line("Data", ({ id, title }) => <Link href={`/runs/${id}`}>{title}</Link>),
    line("State", ({ state }) => <StateBadge state={state} />),
    line("Metric", ({ metric }) => metric),
    line("Cross-fitted", ({ score }) => <strong>{formatScore(score)}</strong>),
    line("Standard error", (_, summary) => formatScore(summary?.score.standardError)),
    line("In-sample", (_, summary) => formatScore(summary?.score.inSample)),
    line("Best member", (_, summary) => formatScore(summary?.score.bestSingle)),
    line("Combiner", (_, summary) => summary?.combiner),
    line("Cells", describeCells),
    line("Time", (run) => formatSeconds(secondsOf(run))),
    line("Submitted", ({ submittedAt }) => formatDate(submittedAt)),
  ];
  return (
    <div className="cards">
      <Card title="What differs" caption="Settings as submitted, and the hashes of the files." wide>
        {changes?.length === 0 ? (
          <Empty title="Nothing">Both runs had the same settings and the same files.</Empty>
        ) : (
          <SideBySide head="Setting" runs={runs} lines={changes ?? []} />
        )}
      </Card>
      {scored && (
        <Card title="Cross-fitted score" caption="The small dots are the folds." wide>
          <Drawing data={scored} draw={drawScores} />
        </Card>
      )}
      <Card title="Outcome">
        <SideBySide head="Figure" runs={runs} lines={outcome} />
      </Card>
      {(a ?? b) && (
        <Card title="Members" caption="Each one's own score, and its weight in the blend.">
          <SideBySide head="Member" runs={runs} lines={memberLines(summaries)} />
        </Card>
      )}
    </div>
  );
}

export function Comparison({ ids }: { readonly ids: Pair<string> }): ReactNode {
  const [first, second] = [useLive<RunView>(runPath(ids[0])), useLive<RunView>(runPath(ids[1]))];
  return (
    <>
      <Heading title="Two runs side by side" caption={ids.join(" and ")} />
      <Await query={first}>{(a) => <Await query={second}>{(b) => <Sides runs={[a, b]} />}</Await>}</Await>
    </>
  );
}
