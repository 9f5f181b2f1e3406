import { formatCount, formatSeconds } from "@foldfarm/charts";
import type { ReactNode } from "react";
import type { CellState, RunView } from "../../contract.ts";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const formatDate = (time: number): string => dates.format(time);

export function formatBytes(bytes: number | null | undefined): string {
  if (typeof bytes !== "number") return "–";
  return bytes < 2 ** 30 ? `${Math.round(bytes / 2 ** 20)} MB` : `${(bytes / 2 ** 30).toFixed(1)} GB`;
}

export const secondsOf = ({ seconds }: RunView): number => seconds;

export const nameOf = ({ name, id }: RunView): string => name ?? id;

export const isLive = ({ endedAt }: RunView): boolean => endedAt === undefined;

export function formatEta({ etaSeconds }: RunView): string {
  return formatSeconds(etaSeconds);
}

export function describeCells({ cells }: RunView): string {
  return cells
    ? `${formatCount(cells.trained + cells.reused + cells.failed)} / ${formatCount(cells.total)}`
    : "–";
}

export function StateBadge({ state }: { readonly state: RunView["state"] | CellState | "stuck" }): ReactNode {
  return <span className={`badge state ${state}`}>{state}</span>;
}

/** A bar of parts side by side. Each part's name is also its CSS class. */
export function Meter({ parts, total }: { parts: Record<string, number>; total: number }): ReactNode {
  const label = Object.entries(parts).map(([name, count]) => `${formatCount(count)} ${name}`);
  return (
    <span className="meter" role="img" aria-label={`${label.join(", ")}, of ${formatCount(total)}`}>
      {Object.entries(parts).map(([name, count]) => (
        <i key={name} className={name} style={{ width: `${(100 * count) / (total || 1)}%` }} />
      ))}
    </span>
  );
}

export function CellMeter({ run: { cells } }: { readonly run: RunView }): ReactNode {
  if (!cells) return null;
  const { trained, reused, failed, running, total } = cells;
  return <Meter parts={{ trained, reused, failed, running }} total={total} />;
}
