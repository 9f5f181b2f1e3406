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

type Race = Parameters<typeof scoreAgainstTime>;

const drawRace = (race: Race) => scoreAgainstTime(...race);

/**
 * The data for the plot of score against time. Members have scores only once the run has finished, so until
 * then their cells' losses are used.
 */
function raceOf(submittedAt: number, rows: RunCells["rows"], lossName: string, summary?: Summary): Race {
  const scores = new Map(summary?.members.map(({ name, score }) => [name, score]));
  const arrivals = rows.flatMap(({ member, isComplete, loss, finishedAt }): FinishedMember[] => {
    const value = summary ? scores.get(member) : loss;
    if (!isComplete || value === undefined) return [];
    return [{ member, value, seconds: Math.max(finishedAt! - submittedAt, 0) / 1000 }];
  });
  if (!summary) return [arrivals, { measure: lossName, higherIsBetter: false }];
  const { metric, higherIsBetter, score } = summary;
  return [arrivals, { measure: metric, higherIsBetter, goal: { name: "Blend", y: score.crossFitted } }];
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
  const race = useMemo(
    () => raceOf(run.submittedAt, rows, lossName, summary),
    [run.submittedAt, rows, lossName, summary],
  );
  return (
    <div className="cards">
      <Grid cells={cells} onOpen={setOpened} />
      {(rows.length > 0 || summary) && <Leaderboard cells={cells} summary={summary} />}
      <Card
        title="Score against time"
        caption="Each member at the time its last cell finished, and the best so far."
        wide
      >
        {race[0].length > 0 ? (
          <Drawing data={race} draw={drawRace} />
        ) : (
          <Empty title="No member has trained on every fold">Each appears here when it has.</Empty>
        )}
      </Card>
      {opened && (
        <CellDrawer run={run.id} place={opened} lossName={lossName} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}
