import { formatFixed, formatScore, formatSeconds } from "@foldfarm/charts";
import type { Summary } from "@foldfarm/formats";
import { deviation, sort } from "d3-array";
import { type ReactNode, useMemo } from "react";
import type { MemberProgress } from "../../member-progress.ts";
import { Card } from "../parts/cards.tsx";
import { StateBadge } from "../parts/status.tsx";
import { figure, Table } from "../parts/table.tsx";
import type { RunCells } from "./use-cells.ts";
import type { Scores } from "./use-scores.ts";

/** An import has a result and no cells; a pruned trial has cells and no result. */
type Line = Partial<MemberProgress> & {
  readonly member: string;
  readonly result?: Scores["members"][number];
  readonly error?: string;
};

interface Props {
  readonly cells: RunCells;
  readonly scores?: Scores;
  readonly summary?: Summary;
  readonly failedMembers: Summary["failedMembers"];
}

const formatSpread = (value: number | null | undefined): string =>
  typeof value === "number"
    ? `± ${value < 1 ? value.toFixed(value < 5e-5 && value > 0 ? 6 : 4) : formatScore(value)}`
    : "–";

function linesOf({ rows }: RunCells, failedMembers: Props["failedMembers"], scores?: Scores): Line[] {
  const lines = new Map<string, Line>(rows.map((row) => [row.member, row]));
  for (const result of scores?.members ?? [])
    lines.set(result.name, { ...lines.get(result.name), member: result.name, result });
  for (const { name, error } of failedMembers)
    lines.set(name, { ...lines.get(name), member: name, hasFailed: true, error });
  const sign = scores?.higherIsBetter ? -1 : 1;
  return sort(
    lines.values(),
    ({ result }) => (result ? sign * result.score : Infinity),
    ({ isComplete }) => !isComplete,
  );
}

export function Leaderboard({ cells, scores, summary, failedMembers }: Props): ReactNode {
  const lines = useMemo(() => linesOf(cells, failedMembers, scores), [cells, failedMembers, scores]);
  const name = ({ member, isComplete, hasFailed, loss, error, result }: Line) => (
    <span className="two-lines">
      <span className="inline">
        {member}
        {hasFailed ? (
          <StateBadge state="failed" />
        ) : (
          !isComplete && loss !== undefined && <span className="badge">some folds</span>
        )}
        {isComplete && !result && !summary && <span className="badge">not scored yet</span>}
      </span>
      {error && <span className="caption">{error}</span>}
    </span>
  );
  const caption = "Best first. Each ± is a standard deviation, over folds or over seeds.";
  return (
    <Card title="Leaderboard" caption={caption} wide>
      <Table<Line>
        label="Leaderboard"
        rows={lines}
        matter={({ result, error }) => Boolean(result?.weight) || error !== undefined}
        keyOf={({ member }) => member}
        columns={[
          { head: "Member", cell: name },
          scores && figure(scores.metric, ({ result }) => result?.score, formatScore),
          summary &&
            figure("Score ± folds", ({ result }) => deviation(result?.foldScores ?? []), formatSpread),
          scores &&
            figure(summary ? "Weight" : "Running weight", ({ result }) => result?.weight, formatFixed(3)),
          figure(`Mean ${cells.lossName}`, ({ loss }) => loss, formatScore),
          figure("Loss ± folds", ({ foldSpread }) => foldSpread, formatSpread),
          figure("Loss ± seeds", ({ seedSpread }) => seedSpread, formatSpread),
          {
            head: "Cells",
            value: ({ done }) => done,
            cell: ({ done, cells }) => (cells ? `${done} / ${cells}` : "–"),
          },
          figure("Time", ({ seconds }) => seconds, formatSeconds),
        ]}
      />
    </Card>
  );
}
