import { impliedPositive, InputError, type Metric, suggest } from "@foldfarm/core";
import { labelKey } from "./labels.ts";

export function withPositiveLast(classes: readonly string[], positive: string): string[] {
  const label = classes.find((candidate) => labelKey(candidate) === labelKey(positive));
  if (classes.length > 2) {
    throw new InputError(
      `"data.positive" (--positive) is for two classes, and the target has ${classes.length}. Remove it.`,
    );
  }
  if (label === undefined) {
    throw new InputError(
      `"data.positive" cannot be ${JSON.stringify(positive)}. ${suggest(positive, classes)}`,
    );
  }
  return [...classes.filter((other) => other !== label), label];
}

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

/** The positive one of two labels, for a metric that depends on it. `counts` has the rows of each label. */
export function requirePositive(
  target: string,
  labels: readonly string[],
  counts: readonly number[],
  metric: Metric,
): string {
  const implied = impliedPositive(labels);
  if (implied !== undefined) return implied;
  const [first, second] = labels.map(
    (label, at) =>
      `${JSON.stringify(label)} (${PERCENT.format(counts[at] / (counts[0] + counts[1]))} of rows)`,
  );
  const rarer = labels[counts[0] < counts[1] ? 0 : 1];
  throw new InputError(
    `The metric "${metric.name}" depends on which class is positive, and the labels of the target ` +
      `${JSON.stringify(target)} do not say: they are ${first} and ${second}. Name the class that you want to find ` +
      `with --positive or "data.positive", for example --positive ${JSON.stringify(rarer)}.`,
  );
}
