/** Works out what differs between two runs: their settings, the contents of their files, and their plug-ins. */
import type { Experiment, MemberSettings } from "@foldfarm/core";
import type { Change, InputFile, RunSetup } from "@foldfarm/formats";
import { pluginNameOf } from "@foldfarm/learners";
import { inputFilesOf, mapPaths } from "./files.ts";

/** All that decides a run's result. */
export interface RunSettings {
  readonly experiment: Experiment;
  /** Empty for a folder written by release 0.1.0. Files can then be told apart only by their paths. */
  readonly inputs: readonly InputFile[];
  /** The version of each engine and plug-in that the run used. */
  readonly engines: Readonly<Record<string, string>>;
}

/** No path has this character, so it can mark a value as a file and separate the path from its hash. */
const FILE_MARK = "\0";
const DIGITS_SHOWN = 8;

type Section = Record<string, unknown>;
const isSection = (value: unknown): value is Section => typeof value === "object" && value !== null;

function asFile(value: unknown): { path: string; hash: string } | undefined {
  if (typeof value !== "string" || !value.startsWith(FILE_MARK)) return undefined;
  const [, path, hash] = value.split(FILE_MARK);
  return { path, hash };
}

/** A value as text. A whole member that only one run has is summarised by its learner. */
function show(value: unknown): string | null {
  if (value === undefined) return null;
  const file = asFile(value);
  if (file) return file.hash ? `${file.path} (content ${file.hash.slice(0, DIGITS_SHOWN)})` : file.path;
  if (!isSection(value)) return typeof value === "string" ? value : JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (typeof value.learner === "string") return value.learner + (value.sweep ? ", swept" : "");
  const parts = Object.entries(value).filter(([, part]) => part !== undefined);
  // Keys are sorted because their order means nothing, and is lost in some places where an experiment is kept.
  return `{ ${parts
    .map(([name, part]) => `${name}: ${show(part)}`)
    .sort()
    .join(", ")} }`;
}

/** Lists of sections or files are compared item by item. A list of plain values reads better whole. */
function haveParts(first: Section, second: Section): boolean {
  if (!Array.isArray(first) || !Array.isArray(second)) return Array.isArray(first) === Array.isArray(second);
  return [...(first as unknown[]), ...(second as unknown[])].some((item) => isSection(item) || asFile(item));
}

function differ(setting: string, first: unknown, second: unknown): Change[] {
  if (isSection(first) && isSection(second) && haveParts(first, second)) {
    const [left, right] = [first, second].map((side) => new Map(Object.entries(side)));
    const placeOf = (name: string): string =>
      Array.isArray(first) ? `${setting}[${name}]` : [setting, name].filter(Boolean).join(".");
    return [...new Set([...left.keys(), ...right.keys()])].flatMap((name) =>
      differ(placeOf(name), left.get(name), right.get(name)),
    );
  }
  const values = [show(first), show(second)] as const;
  const [a, b] = [first, second].map(asFile);
  if (a?.hash && b?.hash) return a.hash === b.hash ? [] : [{ setting, kind: "file", values }];
  const isSame = a && b ? a.path === b.path : values[0] === values[1];
  return isSame ? [] : [{ setting, kind: "setting", values }];
}

/** Keys the members by name, so that inserting one at the top of the list does not make all the others differ. */
function membersByName(members: readonly MemberSettings[]): Section {
  const named = new Map<string, object>();
  for (const member of members) {
    const stem =
      "run" in member ? member.run : (member.name ?? ("learner" in member ? member.learner : "import"));
    let name = stem;
    for (let count = 2; named.has(name); count++) name = `${stem}-${count}`;
    named.set(name, { ...member, name: undefined });
  }
  return Object.fromEntries(named);
}

function comparable({ experiment, inputs }: RunSettings): Section {
  const hashes = new Map(inputs.map(({ path, hash }) => [path, hash]));
  const { data, members, ...rest } = mapPaths(experiment, (path) =>
    ["", path, hashes.get(path) ?? ""].join(FILE_MARK),
  );
  return {
    // A folder's files are covered by the folder's own hash. Exporting members changes no result.
    data: { ...data, test: typeof data.test === "string" ? [data.test] : data.test, folders: undefined },
    ...rest,
    members: members ? membersByName(members) : "the portfolio",
    exportMembers: undefined,
  };
}

function engineChanges(first: RunSettings["engines"], second: RunSettings["engines"]): Change[] {
  const changed = Object.keys(first).filter((name) => name in second && first[name] !== second[name]);
  return changed.map((name): Change => {
    const plugin = pluginNameOf(name);
    if (plugin === undefined) return { setting: name, kind: "engine", values: [first[name], second[name]] };
    const [a, b] = [first, second].map((side) => `source ${side[name].slice(0, DIGITS_SHOWN)}`);
    return { setting: `plug-in ${plugin}`, kind: "plug-in", values: [a, b] };
  });
}

/** A file that has only been moved or renamed is not a change. */
export function changesBetween(first: RunSettings, second: RunSettings): Change[] {
  return [
    ...differ("", comparable(first), comparable(second)),
    ...engineChanges(first.engines, second.engines),
  ];
}

/** A run's settings as they were submitted, which a run has whether or not it has finished. */
export function submittedSettings({ experiment, uploads, engines }: RunSetup): RunSettings {
  const { members = [], portfolio, metric } = experiment;
  const named = [
    metric,
    ...(portfolio?.learners ?? []),
    ...members.flatMap((member) => ("learner" in member ? [member.learner] : [])),
    ...members.flatMap((member) => ("learner" in member ? [member.select?.metric] : [])),
  ];
  // The setup lists every plug-in that was installed, and editing one that the run does not use changes nothing.
  const used = Object.entries(engines).filter(([name]) => {
    const plugin = pluginNameOf(name);
    return plugin === undefined || named.includes(plugin);
  });
  return { experiment, inputs: inputFilesOf(experiment, uploads), engines: Object.fromEntries(used) };
}
