import { listNames } from "@foldfarm/core";
import type { SeriesShape } from "./shape.ts";

function stepInWords({ isDate, step, months, within }: SeriesShape): string {
  if (!isDate) return within ? `one ${JSON.stringify(within.column)}` : String(Number(step.toPrecision(4)));
  const minutes = Math.round(step * 1440);
  const units = [
    ["week", 7 * 1440],
    ["day", 1440],
    ["hour", 60],
    ["minute", 1],
  ] as const;
  const [unit, length] = units.find(([, each]) => minutes % each === 0)!;
  const [name, count] = months === undefined ? [unit, minutes / length] : ["month", months];
  return `${count} ${name}${count === 1 ? "" : "s"}`;
}

/** One sentence for the user. */
export function describeSeries(shape: SeriesShape): string {
  const { time, within, keys, gap, horizon } = shape;
  const which = keys.length > 0 ? `a series for each ${listNames(keys)}` : "one series";
  const along = listNames(within ? [time, within.column] : [time]);
  return `The rows are taken as ${which} along ${along}, in steps of ${stepInWords(shape)}, and forecast up to ${gap + horizon} ahead.`;
}
