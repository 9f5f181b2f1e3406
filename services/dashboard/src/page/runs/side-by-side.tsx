import { formatFixed, formatScore, formatSeconds } from "@foldfarm/charts";
import type { Summary } from "@foldfarm/formats";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { RunView } from "../../contract.ts";
import { Card } from "../parts/cards.tsx";
import { describeCells, formatDate, nameOf, secondsOf, StateBadge } from "../parts/status.tsx";
import { Table } from "../parts/table.tsx";
import { useResult } from "../server.ts";

export type Pair<Value> = readonly [Value, Value];

interface Line {
  readonly label: string;
  readonly values: readonly ReactNode[];
}

function Lines({ head, runs, lines }: { head: string; runs: Pair<RunView>; lines: readonly Line[] }) {
  const sides = runs.map((run, side) => ({
    head: `${"AB"[side]}: ${nameOf(run)}`,
    cell: ({ values }: Line) => values[side] ?? "–",
  }));
  return (
    <div className="side-by-side">
      <Table
        label={head}
        rows={lines}
        keyOf={({ label }) => label}
        columns={[{ head, cell: ({ label }) => label }, ...sides]}
        shown={14}
      />
    </div>
  );
}

/** Members that failed come first, and then those with the most weight on either side. */
function memberLines(summaries: readonly (Summary | undefined)[]): Line[] {
  const sides = summaries.map((summary) => {
    const scored = summary?.members.map(({ name, score, weight }) => ({
      name,
      rank: Math.abs(weight),
      cell: `${formatScore(score)}, weight ${formatFixed(3)(weight)}` as ReactNode,
    }));
    const failed = summary?.failedMembers.map(({ name }) => ({
      name,
      rank: Number.MAX_VALUE,
      cell: <StateBadge state="failed" />,
    }));
    return new Map([...(scored ?? []), ...(failed ?? [])].map((member) => [member.name, member]));
  });
  const rankOf = (name: string) => Math.max(...sides.map((side) => side.get(name)?.rank ?? 0));
  return [...new Set(sides.flatMap((side) => [...side.keys()]))]
    .sort((a, b) => rankOf(b) - rankOf(a))
    .map((name) => ({ label: name, values: sides.map((side) => side.get(name)?.cell) }));
}

/** Each run's own figures and members, in two columns. */
export function SideBySide({ runs }: { readonly runs: Pair<RunView> }): ReactNode {
  const summaries = [useResult(runs[0]).data?.summary, useResult(runs[1]).data?.summary];
  const line = (label: string, cell: (run: RunView, summary?: Summary) => ReactNode): Line => ({
    label,
    values: runs.map((run, side) => cell(run, summaries[side])),
  });
  const outcome = [
    line("Run", ({ id }) => <Link href={`/runs/${id}`}>{id}</Link>),
    line("Data", ({ title }) => title),
    line("Note", ({ note }) => note),
    line("State", ({ state }) => <StateBadge state={state} />),
    line("Metric", ({ metric }) => metric),
    line("Cross-fitted", ({ score }) => <strong>{formatScore(score)}</strong>),
    line("Standard error", (_, summary) => formatScore(summary?.score.standardError)),
    line("Outside score", ({ outsideScore }) => formatScore(outsideScore)),
    line("Best member", (_, summary) => formatScore(summary?.score.bestSingle)),
    line("Combiner", (_, summary) => summary?.combiner),
    line("Cells", describeCells),
    line("Time", (run) => formatSeconds(secondsOf(run))),
    line("Submitted", ({ submittedAt }) => formatDate(submittedAt)),
  ];
  return (
    <div className="cards">
      <Card title="Outcome">
        <Lines head="Figure" runs={runs} lines={outcome} />
      </Card>
      {summaries.some(Boolean) && (
        <Card title="Members" caption="Each one's score in its run's metric, and its weight in the blend.">
          <Lines head="Member" runs={runs} lines={memberLines(summaries)} />
        </Card>
      )}
    </div>
  );
}
