import { outputNames, outputOf } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import type { Manifest } from "@foldfarm/formats";
import type { AnsweredRows } from "./answer-rows.ts";
import type { Reasons } from "./reasons/reasons.ts";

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

/**
 * `reason_1`, `contribution_1` and so on, and then `contribution_rest` and `base_value`. With several targets, each
 * name ends with its target's. With classes, `reasons_for` says whose probability they add up to.
 */
export function reasonColumns(
  { task }: Pick<Manifest, "task">,
  { reasons }: Pick<AnsweredRows, "reasons">,
): OutputColumn[] {
  if (!reasons) return [];
  return reasons[0].flatMap(({ output, contributions }, at, explained) => {
    const own = reasons.map((row) => row[at]);
    const suffix = explained.length > 1 ? `_${output}` : "";
    const numbers = (name: string, value: (row: Reasons) => number) => ({
      name: name + suffix,
      values: Float64Array.from(own, value),
    });
    return [
      ...(task.kind === "regression" ? [] : [{ name: "reasons_for", values: own.map((row) => row.output) }]),
      ...contributions.flatMap((_, rank) => [
        { name: `reason_${rank + 1}${suffix}`, values: own.map((row) => row.contributions[rank].name) },
        numbers(`contribution_${rank + 1}`, (row) => row.contributions[rank].contribution),
      ]),
      numbers("contribution_rest", (row) => row.rest),
      numbers("base_value", (row) => row.base),
    ];
  });
}
