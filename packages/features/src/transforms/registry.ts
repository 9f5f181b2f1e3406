import { type Column, InputError, parseSettings, suggest, type Task } from "@foldfarm/core";
import { kindOf } from "../named-item.ts";
import { type Versions, versionsOf } from "../versions.ts";
import { isMadeFromText, TEXT_COLUMN_KINDS } from "../text/names.ts";
import { addedGain } from "./added-gain.ts";
import { arithmetic } from "./arithmetic.ts";
import { clamp } from "./clamp.ts";
import { combine } from "./combine.ts";
import { frequencyEncode } from "./frequency-encode.ts";
import { groupBy } from "./group-by.ts";
import { impute } from "./impute.ts";
import { informationGain } from "./information-gain.ts";
import { integerCodes } from "./integer-codes.ts";
import { isolationForest } from "./isolation-forest.ts";
import { levelNumber } from "./level-number.ts";
import { nearby } from "./nearby.ts";
import { oneHot } from "./one-hot.ts";
import { referenceEncode } from "./reference-encode.ts";
import { select } from "./select.ts";
import { standardize } from "./standardize.ts";
import { targetEncode } from "./target-encode.ts";
import type { CommonSettings, TransformKind } from "./transform.ts";
import { undersample } from "./undersample.ts";

/** Listing a transform here offers it to users and enrols it in the contract test. */
export const transformKinds: readonly TransformKind[] = [
  impute,
  clamp,
  standardize,
  oneHot,
  frequencyEncode,
  targetEncode,
  referenceEncode,
  groupBy,
  nearby,
  integerCodes,
  levelNumber,
  combine,
  arithmetic,
  informationGain,
  addedGain,
  select,
  undersample,
  isolationForest,
];

/**
 * A transform as an experiment writes it, such as `{ clamp: { ranges: 3 } }`, with its defaults filled in. A
 * bare list of columns has been moved to the option `columns`.
 */
export type Transform = Readonly<Record<string, unknown>>;

/** `first` is the index of the first of them in the list at `place`. */
export function parseTransforms(
  settings: readonly Record<string, unknown>[],
  place: string,
  first = 0,
): Transform[] {
  return settings.map((item, at) => {
    const index = first + at;
    const { name, schema } = kindOf(item, transformKinds, "transform", `${place}[${index}]`);
    const given = item[name] ?? {};
    const options = Array.isArray(given) || typeof given === "string" ? { columns: [given].flat() } : given;
    return { [name]: parseSettings(schema, options, `${place}[${index}].${name}`) };
  });
}

export function openTransform(transform: Transform): { kind: TransformKind; settings: CommonSettings } {
  const kind = kindOf(transform, transformKinds, "transform", "features");
  return { kind, settings: transform[kind.name] as CommonSettings };
}

/** The current versions of these transforms, for the jobs that fit them. */
export function transformVersions(transforms: readonly Transform[]): Versions | undefined {
  return versionsOf(transforms.map((transform) => openTransform(transform).kind));
}

interface Heading {
  readonly name: string;
  readonly kind: Column["kind"] | "text";
}

/** The texts come first, so that one which is also a category is known as the category. */
export function headingsOf({
  columns,
  texts = [],
}: {
  columns: readonly Heading[];
  texts?: readonly { name: string }[];
}): Heading[] {
  return [...texts.map(({ name }) => ({ name, kind: "text" as const })), ...columns];
}

/**
 * Throws if the transform does not suit the task or the columns. `earlier` names the transforms before it
 * that have not been fitted yet. Their columns are still unknown, so any name that they could add is
 * accepted.
 */
export function checkTransform(
  transform: Transform,
  columns: readonly Heading[],
  task: Task,
  hasReference: boolean,
  earlier: readonly string[] = [],
): void {
  const { kind, settings } = openTransform(transform);
  const refusal = (reason: string): Error => new InputError(`Cannot use "${kind.name}": ${reason}`);
  const objection = kind.objection?.(task, hasReference);
  if (objection) throw refusal(objection);
  const kinds = new Map(columns.map((column) => [column.name, column.kind]));
  for (const name of [...(settings.columns ?? []), ...(settings.by ?? [])]) {
    if (kinds.get(name) === "text" && !kind.takesText)
      throw refusal(
        `${JSON.stringify(name)} is text. Name a column that is made from it, or make it a "category" under "data.types".`,
      );
    if (kind.takesText && !kinds.has(name) && columns.some((column) => isMadeFromText(column.name, name)))
      continue;
    if (kinds.has(name) || earlier.some((maker) => name.startsWith(`${maker}(`))) continue;
    throw refusal(`there is no feature ${JSON.stringify(name)}. ${suggest(name, [...kinds.keys()])}`);
  }
  const unsuitable = settings.columns?.find(
    (name) => kind.takes && (kinds.get(name) ?? kind.takes) !== kind.takes,
  );
  if (unsuitable === undefined) return;
  const wanted = kind.takes === "numeric" ? "a column of numbers" : "a category";
  throw refusal(`${JSON.stringify(unsuitable)} is not ${wanted}. Name ${wanted}, or set "data.types".`);
}

/**
 * Checks a member's transforms before any training. Throws if one names a column that is unknown or of the
 * wrong kind, or does not suit the task.
 */
export function checkTransforms(
  transforms: readonly Transform[],
  columns: readonly Heading[],
  task: Task,
  hasReference = true,
): void {
  // The columns that are made from text are not known until a fold's encoder is fitted.
  const earlier: string[] = columns.some(({ kind }) => kind === "text") ? [...TEXT_COLUMN_KINDS] : [];
  for (const transform of transforms) {
    checkTransform(transform, columns, task, hasReference, earlier);
    const { kind, settings } = openTransform(transform);
    columns = columns.filter(({ name }) => !kind.removes?.(settings, name));
    earlier.push(kind.name);
  }
}

/** The name of the first of these transforms that learns from the targets of the reference rows. */
export function findReferenceReader(transforms: readonly Transform[]): string | undefined {
  return transforms.map((transform) => openTransform(transform).kind).find((kind) => kind.readsReference)
    ?.name;
}
