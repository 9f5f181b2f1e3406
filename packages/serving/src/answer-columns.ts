import { outputNames, outputOf } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import type { Manifest } from "@foldfarm/formats";
import type { AnsweredRows } from "./answer-rows.ts";

const SEPARATOR = "|";

/** A label that holds the separator or a quote is written as a JSON string, so that a set can be split again. */
function spell(label: string): string {
  return label.includes(SEPARATOR) || label.includes('"') ? JSON.stringify(label) : label;
}

/** `lower_TARGET` and `upper_TARGET` for each regression target, or `labels_TARGET` for classes. */
export function intervalColumns(
  { task, target }: Manifest,
  { ranges, labelSets }: AnsweredRows,
): OutputColumn[] {
  const names = outputNames(task);
  if (labelSets) {
    const spelt = names.map(spell);
    const values = labelSets.map((set) => set.map((label) => spelt[label]).join(SEPARATOR));
    return [{ name: `labels_${target[0]}`, values }];
  }
  if (!ranges) return [];
  return names.flatMap((name, output) =>
    (["lower", "upper"] as const).map((side) => ({
      name: `${side}_${name}`,
      values: outputOf(ranges[side], names.length, output),
    })),
  );
}
