import { parseNumber } from "../numbers.ts";
import { isKnownUnit, MULTIPLIERS, unitKey, unitRatio } from "../unit-table.ts";

const LONGEST_QUANTITY = 40;
const UNIT_LAST =
  /^([-+−]?\p{Sc}?\s?[\d.,'’\s]*\d(?:[eE][-+]?\d+)?)(\s*)([\p{L}°/'"′″‰](?:[\p{L}°/.²³]|\/100)*(?: [\p{L}/.]+)?[23]?)$/u;
const CURRENCY_FIRST = /^([A-Z]{3}|[A-Z]{1,2}\$|Rs\.?|kr\.?)(\s*)([-+−]?[\d.,'’\s]*\d)$/;
const FEET_AND_INCHES = /^(\d)\s?(?:['’′]|ft\.?)\s?(\d\d?(?:\.\d+)?)\s?(?:["”″]|''|in\.?)?$/;
/** These follow a number without being its unit. */
const NOT_UNITS = new Set(["st", "nd", "rd", "th", "am", "pm"]);
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
/** With no more different values than this, cells such as 3G and 4G are more likely names than quantities. */
const MOST_NAMES = 10;

interface Quantity {
  /** Still text, since the whole column decides its decimal mark. */
  readonly amount: string;
  /** As `unitKey` spells it. Blank for a bare number. */
  readonly unit: string;
  /** Whether it is written as codes and names are too, like 12B or 4WD. */
  readonly mayBeName: boolean;
}

function partsOf(text: string): [amount: string, gap: string, unit: string] | undefined {
  let match;
  if ((match = FEET_AND_INCHES.exec(text)))
    return [String(12 * Number(match[1]) + Number(match[2])), " ", "in"];
  if ((match = UNIT_LAST.exec(text))) return [match[1], match[2], match[3]];
  if (!(match = CURRENCY_FIRST.exec(text))) return undefined;
  return /^[A-Z]{3}$/.test(match[1]) && !CURRENCIES.has(match[1])
    ? undefined
    : [match[3], match[2], match[1]];
}

function parseQuantity(text: string): Quantity | undefined {
  if (text.length > LONGEST_QUANTITY) return undefined;
  const [amount, gap, written] = partsOf(text) ?? [text, "", ""];
  const unit = unitKey(written);
  if (NOT_UNITS.has(unit) || parseNumber(amount, ".") === undefined) return undefined;
  // Credit and debit marks are signs, and which is the minus depends on the account.
  if (written === "CR" || written === "DR") return undefined;
  const isDecade = written === "s" && amount.endsWith("0");
  const isPlainUnit = isKnownUnit(unit) && !isDecade && !/^[A-JL-Z]$/.test(written);
  return { amount, unit, mayBeName: gap === "" && /^\d+$/.test(amount) && !isPlainUnit };
}

/** The number in `text`, and the factor that converts it to `unit`. A bare number is in that unit already. */
export function amountIn(text: string, unit: string): { amount: string; factor: number } | undefined {
  const quantity = parseQuantity(text);
  const factor = quantity && (quantity.unit === "" ? 1 : unitRatio(quantity.unit, unit));
  return quantity && factor ? { amount: quantity.amount, factor } : undefined;
}

/** The unit that most of a column's rows are written in, if its cells seem to be quantities. `counts` is by text. */
export function findUnit(texts: readonly (string | undefined)[], counts: Int32Array): string | undefined {
  const rowsByUnit = new Map<string, number>();
  let [bareRows, unitRows, distinct, allMayBeNames] = [0, 0, 0, true];
  texts.forEach((text, code) => {
    const quantity = text === undefined ? undefined : parseQuantity(text);
    if (!quantity) return;
    distinct++;
    if (quantity.unit === "") return void (bareRows += counts[code]);
    unitRows += counts[code];
    allMayBeNames &&= quantity.mayBeName;
    rowsByUnit.set(quantity.unit, (rowsByUnit.get(quantity.unit) ?? 0) + counts[code]);
  });
  if (unitRows === 0 || distinct < 2) return undefined;
  const units = [...rowsByUnit].sort(([a, aRows], [b, bRows]) => bRows - aRows || (a < b ? -1 : 1));
  const [[commonest]] = units;
  // A few letters among bare numbers are codes or slips, such as house number 12B or "7 approx".
  if (bareRows > unitRows && (allMayBeNames || !isKnownUnit(commonest))) return undefined;
  if (allMayBeNames && (distinct <= MOST_NAMES || (units.length > 1 && !isKnownUnit(commonest))))
    return undefined;
  const isMultiplied = units.every(([unit]) => MULTIPLIERS.has(unit)) && units.some(([unit]) => unit !== "m");
  return isMultiplied ? "" : commonest;
}
