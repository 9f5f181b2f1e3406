import type { Reading } from "../column-type.ts";
import { parseSeconds } from "../durations.ts";
import { mostlyStartWithNumbers, notA, numberParser, type Parsed, type Texts } from "../parsers.ts";
import type { Notation } from "./notation.ts";
import { unitRatio } from "../unit-table.ts";
import { amountIn, findUnit } from "./units.ts";

const nounFor = (unit: string): string => (unit ? `number of ${unit}` : "number");

function quantityParser(unit: string, texts: Texts, reading: Reading): (text: string) => Parsed {
  const parseAmount = numberParser(
    texts.map((text) => text && amountIn(text, unit)?.amount),
    reading,
  );
  const unitsASecond = unitRatio("second", unit);
  return (text) => {
    const written = amountIn(text, unit);
    if (!written) {
      const seconds = unitsASecond && parseSeconds(text, "hours:minutes");
      return seconds === undefined ? notA(nounFor(unit)) : seconds * unitsASecond!;
    }
    const value = parseAmount(written.amount);
    // Rounding gives 1.1 kg the same double as 1100 g written out.
    return typeof value === "string" || written.factor === 1
      ? value
      : Number((value * written.factor).toPrecision(15));
  };
}

/** Numbers with a unit. The variant is the unit that cells are converted to, and is blank for counts such as 1.2k. */
export const quantity: Notation = {
  name: "quantity",
  takesBareNumbers: true,
  recognise: (texts, counts) => (mostlyStartWithNumbers(texts, counts) ? findUnit(texts, counts) : undefined),
  noun: nounFor,
  fits: (text, unit) => amountIn(text, unit) !== undefined,
  parser: quantityParser,
};
