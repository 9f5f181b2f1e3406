const MILLISECONDS_A_DAY = 86_400_000;

/** A day of the Gregorian calendar. All but the year count from 0, and weekdays from Monday. */
export interface CalendarDay {
  readonly year: number;
  readonly month: number;
  readonly dayOfMonth: number;
  readonly dayOfYear: number;
  readonly weekday: number;
  readonly daysLeftInMonth: number;
  readonly daysAfterEaster: number;
}

const daysOf = (year: number, month: number, day: number): number =>
  new Date(0).setUTCFullYear(year, month, day) / MILLISECONDS_A_DAY;

/** Western Easter is the Sunday after the full moon that the Church's tables put on or after 21 March. */
function easterOf(year: number): number {
  const [lunarYear, century] = [year % 19, Math.floor(year / 100)];
  const correction = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  const age = (19 * lunarYear + 15 + correction) % 30;
  const fullMoon = daysOf(year, 2, 21 + age - (age === 29 || (age === 28 && lunarYear > 10) ? 1 : 0));
  return fullMoon + 7 - new Date(fullMoon * MILLISECONDS_A_DAY).getUTCDay();
}

/** `day` is a whole number of days since 1970. */
function calendarDay(day: number): CalendarDay {
  const date = new Date(day * MILLISECONDS_A_DAY);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return {
    year,
    month,
    dayOfMonth: date.getUTCDate() - 1,
    dayOfYear: day - daysOf(year, 0, 1),
    weekday: (date.getUTCDay() + 6) % 7,
    daysLeftInMonth: daysOf(year, month + 1, 0) - day,
    daysAfterEaster: day - easterOf(year),
  };
}

/** A moment such as 24 / 24 of a day can fall just short of midnight by rounding. */
export const wholeDay = (moment: number): number => Math.floor(moment + 1e-7);

/** The day of each moment. Rows of one day share one object, so a long panel costs one date for each day. */
export function calendarDays(moments: Float64Array): CalendarDay[] {
  const known = new Map<number, CalendarDay>();
  return Array.from(moments, (moment) => {
    const day = wholeDay(moment);
    return known.get(day) ?? known.set(day, calendarDay(day)).get(day)!;
  });
}
