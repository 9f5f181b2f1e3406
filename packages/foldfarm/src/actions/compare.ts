import { formatComparison } from "../display/comparison.ts";
import { print, printNote } from "../display/text.ts";
import { type CompareOptions, compareTwo } from "../runs/compare.ts";

export async function compareAction(
  a: string,
  b: string,
  flags: CompareOptions & { readonly json?: boolean },
): Promise<void> {
  const comparison = await compareTwo(a, b, { ...flags, onNote: printNote });
  print(flags.json, comparison, () => formatComparison(comparison));
}
