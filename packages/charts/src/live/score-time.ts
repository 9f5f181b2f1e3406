import { max } from "d3-array";
import { bestSoFarPlot, type RaceOptions } from "./best-so-far.ts";

export interface FinishedMember {
  readonly member: string;
  /** The time from the run's submission until the member's last cell finished. */
  readonly seconds: number;
  readonly value: number;
}

const UNITS = [
  { name: "Seconds", seconds: 1 },
  { name: "Minutes", seconds: 60 },
  { name: "Hours", seconds: 3600 },
];

export function scoreAgainstTime(
  arrivals: readonly FinishedMember[],
  options: Omit<RaceOptions, "x" | "trail">,
  blends: readonly Omit<FinishedMember, "member">[] = [],
): HTMLElement {
  const longest = max([...arrivals, ...blends], ({ seconds }) => seconds) || 1;
  const unit = UNITS.findLast(({ seconds }) => longest > 3 * seconds) ?? UNITS[0];
  return bestSoFarPlot(
    arrivals.map(({ member, seconds, value }) => ({ x: seconds / unit.seconds, y: value, title: member })),
    {
      ...options,
      trail: blends.map(({ seconds, value }) => ({ x: seconds / unit.seconds, y: value })),
      x: { label: `${unit.name} since submission`, domain: [0, longest / unit.seconds] },
    },
  );
}
