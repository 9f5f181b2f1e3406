import { type FinishedMember, scoreAgainstTime } from "@foldfarm/charts/live";
import type { Summary } from "@foldfarm/formats";
import { type ReactNode, useMemo, useState } from "react";
import type { CellPlace, RunView } from "../../contract.ts";
import { Card, Empty } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { CellDrawer } from "./cell-drawer.tsx";
import { Grid } from "./grid.tsx";
import { Leaderboard } from "./leaderboard.tsx";
import type { RunCells } from "./use-cells.ts";
import { type Scores, scoresOf, useLiveScores } from "./use-scores.ts";

type Race = Parameters<typeof scoreAgainstTime>;

const drawRace = (race: Race) => scoreAgainstTime(...race);

/** The data for the plot of score against time. */
function raceOf(submittedAt: number, rows: RunCells["rows"], scores: Scores, isFinal: boolean): Race {
  const { metric, higherIsBetter, members, blend, history } = scores;
  const since = (time: number) => Math.max(time - submittedAt, 0) / 1000;
  const byName = new Map(members.map(({ name, score }) => [name, score]));
  const arrivals = rows.flatMap(({ member, isComplete, finishedAt }): FinishedMember[] => {
    const value = byName.get(member);
    return isComplete && value !== undefined ? [{ member, value, seconds: since(finishedAt!) }] : [];
  });
  const goal = blend === undefined ? undefined : { name: isFinal ? "Blend" : "Running blend", y: blend };
  const blends = history.map(({ at, score }) => ({ seconds: since(at), value: score }));
  return [arrivals, { measure: metric, higherIsBetter, goal }, blends];
}

export function Overview({
  run,
  cells,
  summary,
}: {
  run: RunView;
  cells: RunCells;
  summary?: Summary;
}): ReactNode {
  const { rows, lossName } = cells;
  const [opened, setOpened] = useState<CellPlace>();
  const live = useLiveScores(run);
  const scores = useMemo(() => scoresOf(summary, live), [summary, live]);
  const race = useMemo(
    () => scores && raceOf(run.submittedAt, rows, scores, summary !== undefined),
    [run.submittedAt, rows, scores, summary],
  );
  return (
    <div className="cards">
      <Grid cells={cells} onOpen={setOpened} />
      {(rows.length > 0 || summary) && (
        <Leaderboard cells={cells} scores={scores} summary={summary} failedMembers={run.failedMembers} />
      )}
      <Card
        title="Score against time"
        caption="Each member at the time its last cell finished, the best so far in blue, and the running blend in orange."
        wide
      >
        {race?.[0].length ? (
          <Drawing data={race} draw={drawRace} />
        ) : (
          <Empty title="No member has been scored">
            Each appears here soon after it has trained on every fold.
          </Empty>
        )}
      </Card>
      {opened && (
        <CellDrawer run={run.id} place={opened} lossName={lossName} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}
