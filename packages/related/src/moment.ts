import { InputError, listNames, matchName, suggest, type MomentSetting } from "@foldfarm/core";
import type { MainQuantity, Quantity, TrainingTable } from "./inputs.ts";
import type { ReadTable } from "./read-table.ts";
import { cutoffs, holdsDates, parseTime } from "./times.ts";

export type TimedTable = ReadTable & Required<Pick<ReadTable, "time">>;

/** With neither a column nor a time, rows have no moment. `reason` ends a sentence that says what was chosen. */
export interface ChosenMoment {
  readonly column?: Quantity;
  readonly time?: number;
  readonly reason: string;
}

export interface MomentHints {
  readonly stated?: MomentSetting;
  /** The column that the folds go forward in. */
  readonly foldTime?: string;
}

const words = (pattern: string): RegExp => new RegExp(`(^|[^a-z])(${pattern})`);
/** These name the moment of a prediction, and little else. */
const MOMENT_NAME = words(
  "as.?of|as.?at|cut.?off|snapshot|predict|scor(ed|ing)|moment|ref(erence)?.?(date|time|day)|index.?date|observ|decision",
);
/** These name some other event in the life of a customer, a patient or a machine. */
const LIFE_EVENT_NAME = words(
  "first|last|latest|recent|sign.?up|signed|join|regist|birth|born|dob|since|enrol|hire|debut|acqui|found|end(ed|s)?([^a-z]|$)|expir|clos|cancel|churn|terminat|final|death",
);
/** These name either the start of a history or, as for a ticket or a loan, the row's own event. */
const START_NAME = words("creat|open|start|begin|activat|install|launch|releas|member");

/** A few stray rows before a start are slips in the data. */
const STRAY_SHARE = 0.05;
const NEARLY_ALL = 0.9;

/** Lower case, with a gap where a capital started a word. */
const spaced = (name: string): string => name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();

const lastWord = (name: string): string =>
  spaced(name)
    .match(/\p{L}+/gu)
    ?.at(-1) ?? name;

/** Where the related rows lie against a column of the main table. */
interface Evidence {
  /** The share of related rows that are before it, for at least one main row of their key. */
  readonly before: number;
  /** The share that are after it, likewise. */
  readonly after: number;
  /** The share of keys whose first related row is on its very day. */
  readonly opens: number;
}

function weigh({ values }: Quantity, tables: readonly TimedTable[]): Evidence {
  let [rows, before, after, keys, opens] = [0, 0, 0, 0, 0];
  for (const { index, mainKeys, time } of tables) {
    const filled = (value: number): Float64Array => new Float64Array(index.size).fill(value);
    const [earliest, latest, firstRows] = [filled(Infinity), filled(-Infinity), filled(Infinity)];
    cutoffs(values, time).forEach((moment, row) => {
      const key = mainKeys[row];
      if (key < 0 || Number.isNaN(moment)) return;
      earliest[key] = Math.min(earliest[key], moment);
      latest[key] = Math.max(latest[key], moment);
    });
    for (let row = 0; row < index.keys.length; row++) {
      const key = index.keys[row];
      const when = time.values[row];
      if (key < 0 || earliest[key] === Infinity || Number.isNaN(when)) continue;
      rows++;
      if (when < latest[key]) before++;
      if (when > earliest[key]) after++;
      if (when < firstRows[key]) firstRows[key] = when;
    }
    firstRows.forEach((first, key) => {
      keys += Number(first < Infinity);
      opens += Number(first < Infinity && Math.floor(first) === Math.floor(latest[key]));
    });
  }
  return { before: before / (rows || 1), after: after / (rows || 1), opens: opens / (keys || 1) };
}

/**
 * - `named`: its name says that it is the moment.
 * - `divides`: related rows lie on both sides of it, and its name does not speak against it.
 * - `follows`: no related row is later, so it costs no history, and tells how recent that history is.
 * - `starts`: histories start there.
 * - `doubtful`: either reading could be right, and the wrong one would leak or lose the history.
 */
type Verdict = "named" | "divides" | "follows" | "starts" | "doubtful" | "unrelated";

function judge(column: MainQuantity, tables: readonly TimedTable[]): Verdict {
  const name = spaced(column.name);
  const blank = column.values.filter(Number.isNaN).length / column.values.length;
  if (blank > 0.5) return "unrelated";
  const isLifeEvent = LIFE_EVENT_NAME.test(name);
  if (MOMENT_NAME.test(name) && !isLifeEvent) return "named";
  const { before, after, opens } = weigh(column, tables);
  const isUsable = !isLifeEvent && blank <= STRAY_SHARE;
  if (after === 0 && before > 0) return isUsable && !column.isDropped ? "follows" : "unrelated";
  if (before >= STRAY_SHARE) return isUsable ? "divides" : "doubtful";
  return isLifeEvent || START_NAME.test(name) || opens >= NEARLY_ALL ? "starts" : "doubtful";
}

/** Any date may be compared with dates. Of plain numbers, only a name can show that one is a time, as in "order_week" and "week". */
function candidates({ quantities }: TrainingTable, [{ time }]: readonly TimedTable[]): MainQuantity[] {
  const isNamedSo = (name: string): boolean =>
    lastWord(name) === lastWord(time.name) || /^(as.?of|cut.?off|snapshot|moment)/.test(spaced(name));
  return quantities.filter((column) =>
    holdsDates(time) ? holdsDates(column) : !holdsDates(column) && isNamedSo(column.name),
  );
}

function refuseToGuess(
  names: readonly string[],
  { origin }: TrainingTable,
  tables: readonly TimedTable[],
): never {
  throw new InputError(
    `Cannot tell whether the rows of ${origin} are predicted at ${names.length > 1 ? "one of " : ""}` +
      `${listNames(names)}. If they are, later rows of ${tables.map((table) => table.origin).join(" and ")} would leak the ` +
      `future; if not, those rows are history to learn from. Set "data.moment" to the column that says when a row ` +
      `is predicted, or to false if every related row is known by then. The flag is --moment COLUMN or --moment false.`,
  );
}

function infer(main: TrainingTable, tables: readonly TimedTable[]): ChosenMoment {
  const judged = candidates(main, tables).map((column) => ({ column, verdict: judge(column, tables) }));
  const having = (...verdicts: Verdict[]): Quantity[] =>
    judged.filter(({ verdict }) => verdicts.includes(verdict)).map(({ column }) => column);
  const namesOf = (columns: readonly Quantity[]): string[] => columns.map(({ name }) => name);

  const [named, dividing, following] = [having("named"), having("divides"), having("follows")];
  if (named.length === 1) return { column: named[0], reason: "as its name suggests" };
  if (named.length > 1) refuseToGuess(namesOf(named), main, tables);
  if (dividing.length === 1)
    return { column: dividing[0], reason: "as related rows lie on both sides of it" };
  if (dividing.length > 1) refuseToGuess(namesOf(dividing), main, tables);
  if (having("doubtful").length > 0) refuseToGuess(namesOf(having("doubtful", "follows")), main, tables);
  if (following.length === 1) return { column: following[0], reason: "as no related row is later" };
  const starts = namesOf(having("starts"));
  if (starts.length > 0) return { reason: `as ${listNames(starts)} is where each history starts` };
  return { reason: "as no column plainly gives one" };
}

function statedMoment(
  stated: string | number,
  main: TrainingTable,
  { time }: TimedTable,
  setting: string,
): ChosenMoment {
  const reason = `as "${setting}" says`;
  const comparable = main.quantities.filter((column) => holdsDates(column) === holdsDates(time));
  const names = comparable.map(({ name }) => name);
  const name = typeof stated === "string" ? matchName(stated, names) : undefined;
  if (name !== undefined) return { column: comparable[names.indexOf(name)], reason };
  const fixed = parseTime(stated, holdsDates(time));
  if (fixed !== undefined) return { time: fixed, reason };
  const kind = holdsDates(time) ? "date" : "number";
  throw new InputError(
    `"${setting}" is ${JSON.stringify(stated)}, which cannot be compared with the ${kind}s in the related column ` +
      `${JSON.stringify(time.name)}. Set "data.moment" to a column of ${kind}s in ${main.origin}, to one ${kind}` +
      `${holdsDates(time) ? " such as 2024-01-31" : ""}, or to false. ` +
      (names.length > 0 ? suggest(String(stated), names) : `It has no such column.`),
  );
}

/** When the training rows are predicted. There is at least one table. */
export function chooseMoment(
  main: TrainingTable,
  tables: readonly TimedTable[],
  hints: MomentHints,
): ChosenMoment {
  if (hints.stated === false) return { reason: 'as "data.moment" says' };
  const odd = tables.find(({ time }) => holdsDates(time) !== holdsDates(tables[0].time));
  if (odd) {
    throw new InputError(
      `Of the times in ${tables[0].origin} and ${odd.origin}, some are dates and some are numbers, so no one moment ` +
        `suits both. Write them alike, or set "data.moment" to false if every related row is known in time.`,
    );
  }
  if (hints.stated !== undefined) return statedMoment(hints.stated, main, tables[0], "data.moment");
  if (hints.foldTime !== undefined) return statedMoment(hints.foldTime, main, tables[0], "folds.time");
  return infer(main, tables);
}
