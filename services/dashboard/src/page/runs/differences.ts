import type { Settings } from "../../contract.ts";

export interface Difference {
  readonly setting: string;
  /** Undefined for a run that lacks the setting. */
  readonly values: readonly [string | undefined, string | undefined];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A value as text. A whole member or section that only one run has is summarised in one line. */
function show(value: unknown): string | undefined {
  if (!isRecord(value)) return typeof value === "string" ? value : JSON.stringify(value);
  if (typeof value.learner !== "string")
    return Object.entries(value)
      .map(([name, part]) => `${name}: ${show(part)}`)
      .join(", ");
  return [value.learner, show(value.params), value.sweep !== undefined && "swept"].filter(Boolean).join(", ");
}

function differ(path: readonly string[], first: unknown, second: unknown): Difference[] {
  if (isRecord(first) && isRecord(second)) {
    const [left, right] = [first, second].map((side) => new Map(Object.entries(side)));
    const names = new Set([...left.keys(), ...right.keys()]);
    return [...names].flatMap((name) => differ([...path, name], left.get(name), right.get(name)));
  }
  const values = [show(first), show(second)] as const;
  return values[0] === values[1] ? [] : [{ setting: path.join("."), values }];
}

/**
 * Keys the members by name, so that inserting one at the top of the list does not make all the others differ.
 */
function comparable({ experiment, uploads }: Settings): object {
  const members = new Map<string, object>();
  for (const member of experiment.members ?? []) {
    const stem =
      "run" in member ? member.run : (member.name ?? ("import" in member ? member.import : member.learner));
    let name = stem;
    for (let count = 2; members.has(name); count++) name = `${stem}-${count}`;
    members.set(name, member);
  }
  const hashes = uploads.map(({ path, blob }): [string, string] => [
    path.split(/[/\\]/).at(-1),
    blob.slice(0, 12),
  ]);
  return { ...experiment, members: Object.fromEntries(members), "content of": Object.fromEntries(hashes) };
}

export function differences(first: Settings, second: Settings): Difference[] {
  return differ([], comparable(first), comparable(second));
}
