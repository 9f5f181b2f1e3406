import { type CalendarDay, wholeDay } from "../dates.ts";
import { DAYS_A_YEAR, longSeason, type SeriesShape } from "../shape.ts";
import { modulo, type Timeline } from "../timeline.ts";

/** One way to divide a repeating stretch of time, such as a week into weekdays. */
export interface Cycle {
  readonly name: string;
  readonly bins: number;
  /** The steps in one turn. */
  readonly length: number;
  /** The bin of a row, from 0 up to `bins`. */
  binOf(timeline: Timeline, row: number): number;
}

const MOST_SLOTS_A_DAY = 96;

function ofDays(name: string, bins: number, length: number, binOf: (day: CalendarDay) => number): Cycle {
  return { name, bins, length, binOf: ({ days }, row) => binOf(days[row]) };
}

/** The day and the week, which a series shows many times over. */
export function shortCycles({ isDate, step }: SeriesShape): Cycle[] {
  if (!isDate || step > 1) return [];
  const week = 7 / step;
  const slots = Math.min(Math.round(1 / step), MOST_SLOTS_A_DAY);
  if (slots === 1) return [ofDays("weekday", 7, week, (day) => day.weekday)];
  const ofSlots = (name: string, kinds: number, kindOf: (day: CalendarDay) => number): Cycle => ({
    name,
    bins: kinds * slots,
    length: week,
    binOf: ({ moments, days }, row) =>
      kindOf(days[row]) * slots + modulo(wholeDay(moments[row] * slots), slots),
  });
  return [
    ofSlots("time of day", 1, () => 0),
    ofSlots("time of working day", 2, (day) => (day.weekday < 5 ? 0 : 1)),
    ofSlots("time of week", 7, (day) => day.weekday),
  ];
}

/** Equal bins of the year. Two sets that are half a bin apart average to a smoother curve than either. */
function yearInBins(bins: number, length: number): Cycle[] {
  return [0, 0.5].map((shift) =>
    ofDays(`year in ${bins} from ${shift}`, bins, length, (day) =>
      modulo(Math.floor((bins * day.dayOfYear) / DAYS_A_YEAR + shift), bins),
    ),
  );
}

/** The year or the stated season, coarsest first, and the month. */
export function longCycles(shape: SeriesShape): Cycle[] {
  const { step, months, period } = shape;
  const length = longSeason(shape);
  if (length === undefined) return [];
  if (months !== undefined || period !== undefined) {
    const steps = Math.round(length);
    return (steps > 24 ? [12, steps] : [steps]).map((bins) => ({
      name: `season in ${bins}`,
      bins,
      length,
      binOf: ({ ticks }, row) => Math.floor((modulo(ticks[row], steps) * bins) / steps),
    }));
  }
  const holidays = [
    ofDays("date", 12 * 31, length, (day) => 31 * day.month + day.dayOfMonth),
    // Such as the fourth Thursday of November.
    ofDays(
      "weekday of month",
      12 * 35,
      length,
      (day) => 35 * day.month + 7 * Math.floor(day.dayOfMonth / 7) + day.weekday,
    ),
  ];
  return [
    ...yearInBins(13, length),
    ...(step <= 14 ? yearInBins(52, length) : []),
    ...(step <= 1 ? holidays : []),
    ...(step <= 14
      ? [
          ofDays("day of month", 31, length / 12, (day) =>
            step > 1 ? Math.floor(day.dayOfMonth / 4) : day.dayOfMonth,
          ),
        ]
      : []),
  ];
}
