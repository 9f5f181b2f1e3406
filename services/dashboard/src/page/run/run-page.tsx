import { blendSections, box, sectionView } from "@foldfarm/charts";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ResultView, RunView } from "../../contract.ts";
import { Await, Empty } from "../parts/cards.tsx";
import { Drawing } from "../parts/drawing.tsx";
import { NewRows } from "../rows/new-rows.tsx";
import { hasResult, runPath, useLive, useResult } from "../server.ts";
import { Files } from "./files.tsx";
import { Overview } from "./overview.tsx";
import { RunHeading } from "./run-heading.tsx";
import { Sweeps } from "./sweeps.tsx";
import { type RunCells, useCells } from "./use-cells.ts";
import { Vitals } from "./vitals.tsx";

const TABS = { cells: "Cells", blend: "Blend", sweeps: "Sweeps", predict: "Predict", files: "Files" };

const drawBlend = (result: ResultView) => box("sections", ...blendSections(result).map(sectionView));

function Run({ run, tab, cells }: { run: RunView; tab: string; cells: UseQueryResult<RunCells> }) {
  const result = useResult(run);
  const summary = result.data?.summary;
  const whenFinished = (view: (result: ResultView) => ReactNode) =>
    hasResult(run) ? (
      <Await query={result}>{view}</Await>
    ) : (
      <Empty title={`This run is ${run.state}`}>
        Its blend, models and files appear when it has finished.
      </Empty>
    );
  return (
    <>
      <RunHeading run={run} />
      <nav className="tabs" aria-label="Parts of the run">
        {Object.entries(TABS).map(([name, label]) => (
          <Link key={name} href={`/runs/${run.id}/${name}`} aria-current={name === tab ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      {tab === "cells" && <Vitals run={run} summary={summary} />}
      {tab === "cells" && (
        <Await query={cells}>{(data) => <Overview run={run} cells={data} summary={summary} />}</Await>
      )}
      {tab === "blend" && whenFinished((data) => <Drawing data={data} draw={drawBlend} />)}
      {tab === "sweeps" && <Sweeps run={run} />}
      {tab === "predict" && whenFinished(() => <NewRows run={run} />)}
      {tab === "files" && whenFinished(({ files }) => <Files run={run.id} files={files} />)}
    </>
  );
}

export function RunPage({ id, tab = "" }: { readonly id: string; readonly tab?: string }): ReactNode {
  const status = useLive<RunView>(runPath(id));
  const cells = useCells(id);
  return (
    <Await query={status}>
      {(run) => <Run run={run} cells={cells} tab={Object.hasOwn(TABS, tab) ? tab : "cells"} />}
    </Await>
  );
}
