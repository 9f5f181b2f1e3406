import { outputNames, type Task } from "@foldfarm/core";
import { labelKey } from "@foldfarm/ingest";

/** Columns that share a prefix or a suffix, and between them name every class or output. */
export interface OutputGroup {
  readonly stem: string;
  /** Indices of the names, in the task's order. */
  readonly columns: readonly number[];
}

const SEPARATORS = /[\s_.:=-]/g;

/** Each way to read a name as a label and a stem: `QSO`, `prob_QSO`, `QSO_prob`. */
function readings(name: string): [label: string, stem: string][] {
  const cuts = [...name.matchAll(SEPARATORS)].map(({ index }) => index);
  return [
    [name, ""],
    ...cuts.map((at): [string, string] => [name.slice(at + 1), name.slice(0, at)]),
    ...cuts.map((at): [string, string] => [name.slice(0, at), name.slice(at + 1)]),
  ];
}

export function findOutputGroups(names: readonly string[], task: Task): OutputGroup[] {
  const outputs = new Map(outputNames(task).map((name, output) => [labelKey(name), output]));
  const byStem = new Map<string, Map<number, number>>();
  names.forEach((name, column) => {
    for (const [label, stem] of readings(name)) {
      const output = outputs.get(labelKey(label));
      if (output !== undefined)
        byStem.set(stem, (byStem.get(stem) ?? new Map<number, number>()).set(output, column));
    }
  });
  return [...byStem]
    .filter(([, found]) => found.size === outputs.size)
    .map(([stem, found]) => ({ stem, columns: [...outputs.values()].map((output) => found.get(output)!) }));
}
