import { formatCount, formatScore, formatSeconds, SEVERITY_WORDS } from "@foldfarm/charts";
import { allRemarks, sentenceOf } from "@foldfarm/core";
import type { Summary } from "@foldfarm/formats";
import type { ReactNode } from "react";
import type { RunView } from "../../contract.ts";
import { Tile } from "../parts/cards.tsx";
import { CellMeter, describeCells, formatEta, isLive, secondsOf } from "../parts/status.tsx";
import { hasResult } from "../server.ts";
import { FailureNotice } from "./cell-drawer.tsx";

/** A run's headline figures, and whatever it has to tell its user. */
export function Vitals({ run, summary }: { readonly run: RunView; readonly summary?: Summary }): ReactNode {
  const { cells, soFar, obstacle, error } = run;
  const urgent = run.findings.filter(({ severity }) => severity !== "note");
  const notes = allRemarks(run)
    .filter(({ severity }) => severity === "note")
    .map(sentenceOf);
  const counts = (["trained", "reused", "failed", "running"] as const)
    .filter((state) => cells?.[state])
    .map((state) => `${formatCount(cells?.[state])} ${state}`);
  return (
    <>
      <dl className="tiles vitals">
        {hasResult(run) ? (
          <Tile label={`Cross-fitted ${run.metric}`} value={formatScore(run.score)}>
            {summary && `Best member alone: ${formatScore(summary.score.bestSingle)}`}
          </Tile>
        ) : (
          <Tile
            label={`Running blend${run.metric ? `, ${run.metric}` : ""}`}
            value={formatScore(soFar?.blend)}
          >
            {soFar
              ? `Best member: ${soFar.bestMember}, ${formatScore(soFar.bestScore)}`
              : "No member has been scored"}
          </Tile>
        )}
        <Tile label="Cells" value={describeCells(run)}>
          <CellMeter run={run} />
          {counts.join(", ")}
        </Tile>
        <Tile label={isLive(run) ? "Elapsed" : "Took"} value={formatSeconds(secondsOf(run))}>
          Not counting pauses
        </Tile>
        {isLive(run) && (
          <Tile label="ETA" value={formatEta(run)}>
            For the cells planned so far
          </Tile>
        )}
      </dl>
      {error && <FailureNotice failure={error} />}
      {obstacle && (
        <p className="notice warning" role="status">
          {obstacle}
        </p>
      )}
      {run.isElsewhere && !obstacle && (
        <p className="notice">
          This page reads the run's progress from its store. If no other process is working on it, it waits
          for <code>foldfarm serve</code> or <code>foldfarm scheduler</code>.
        </p>
      )}
      {urgent.length > 0 && (
        <ul className="findings notice" aria-label="Findings">
          {urgent.map(({ severity, title, text }) => (
            <li key={title + text}>
              <span className={`badge ${severity}`}>{SEVERITY_WORDS[severity]}</span>
              <div>
                <strong>{title}</strong> {text}
              </div>
            </li>
          ))}
        </ul>
      )}
      {notes.length > 0 && (
        <details className="notice" open={notes.length <= 2 && run.state !== "finished"}>
          <summary>Notes ({notes.length})</summary>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </>
  );
}
