import { formatGain } from "@foldfarm/core/format";
import { type Estimate, estimatePlot } from "./intervals.ts";

interface Difference extends Pick<Estimate, "name" | "parts"> {
  readonly difference: number;
  readonly interval: readonly [number, number];
}

/** Paired differences against a line at zero. Those whose interval clears the line stand out. */
export function differencePlot(axis: string, differences: readonly Difference[]): HTMLElement {
  const estimates = differences.map(({ difference, ...rest }) => ({
    ...rest,
    value: difference,
    emphasised: rest.interval[0] > 0 || rest.interval[1] < 0,
  }));
  return estimatePlot(axis, estimates, { reference: 0, format: formatGain });
}
