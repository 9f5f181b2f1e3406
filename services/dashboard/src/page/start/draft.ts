import { type Experiment, fileStem } from "@foldfarm/core";
import { shorten } from "@foldfarm/core/format";
import type { Upload } from "../../contract.ts";

const LONGEST_STEM = 50;

type Data = Partial<Experiment["data"]>;

/** A run that is being set up. Its experiment may be incomplete, and only the server checks it. */
export interface Draft {
  readonly experiment: Partial<Omit<Experiment, "data">> & { readonly data: Data };
  readonly uploads: readonly Upload[];
}

export type Edit = (change: (draft: Draft) => Draft) => void;

export const EMPTY_DRAFT: Draft = { experiment: { data: {} }, uploads: [] };

export function withSettings(draft: Draft, settings: Partial<Draft["experiment"]>): Draft {
  return { ...draft, experiment: { ...draft.experiment, ...settings } };
}

export function withData(draft: Draft, data: Data): Draft {
  return withSettings(draft, { data: { ...draft.experiment.data, ...data } });
}

/** What was said of the old target's classes and metric need not hold for a new one. */
export function withTarget(draft: Draft, target: string | undefined): Draft {
  const unset = { task: undefined, classes: undefined, positive: undefined };
  return withSettings(withData(draft, { target, ...unset }), { metric: undefined });
}

export function withUpload(draft: Draft, upload: Upload): Draft {
  return { ...draft, uploads: [...draft.uploads.filter(({ path }) => path !== upload.path), upload] };
}

const ROLES = ["train", "test", "sampleSubmission"] as const;
export type Role = (typeof ROLES)[number];

export function pathsFor({ experiment: { data } }: Draft, role: Role): string[] {
  const paths = data[role] ?? [];
  return typeof paths === "string" ? [paths] : Object.values(paths);
}

/** Two roles' files may have one name, as in train/data.csv and test/data.csv. The later one then goes in a folder. */
export function withFile(draft: Draft, role: Role, { path: name, blob }: Upload): Draft {
  const isTaken = ROLES.some((other) => other !== role && pathsFor(draft, other).includes(name));
  const path = isTaken ? `${role}/${name}` : name;
  return withData(withUpload(draft, { path, blob }), { [role]: path });
}

/** A run that follows "trees" is "trees-2", and then "trees-3". Any other is called after its training table. */
export function defaultName({ experiment: { data } }: Draft, earlier?: string): string | undefined {
  if (earlier === undefined) return data.train && shorten(fileStem(data.train), LONGEST_STEM);
  const [, stem, count = "1"] = /^(.*?)(?:-(\d{1,3}))?$/.exec(earlier)!;
  return `${shorten(stem, LONGEST_STEM)}-${Number(count) + 1}`;
}
