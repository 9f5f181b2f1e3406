import { type Column, createRng, type Table } from "@foldfarm/core";
import { checkSize } from "@foldfarm/data";
import { requireVersion } from "../versions.ts";
import { checkTransform, headingsOf, openTransform, type Transform, transformKinds } from "./registry.ts";
import { takeLabelled } from "./shared/sample.ts";
import type { Derivation, LabelledRows, Values } from "./transform.ts";

/** What one transform learnt from a fold. It is plain data, and is saved with the model. */
export interface FittedTransform {
  readonly name: string;
  /** The version of the transform that was fitted. Absent for version 1. */
  readonly version?: number;
  readonly derive: readonly Derivation<unknown>[];
  readonly drop: readonly string[];
}

function byName({ columns }: Table): Map<string, Column> {
  return new Map(columns.map((column) => [column.name, column]));
}

function applyOne(
  { name, version = 1, derive, drop }: FittedTransform,
  table: Table,
  given: readonly (readonly Values[] | undefined)[] = [],
): Table {
  const kind = requireVersion(transformKinds, name, version);
  const columns = byName(table);
  const columnOf = (input: string): Column => {
    const column = columns.get(input);
    if (!column) throw new Error(`"${name}" was fitted with a column "${input}" that these rows lack.`);
    return column;
  };
  derive.forEach(({ inputs, outputs, state }, index) => {
    (given[index] ?? kind.compute?.(state, inputs.map(columnOf)))?.forEach((values, at) => {
      const name = outputs[at];
      columns.set(
        name,
        "codes" in values ? { kind: "category", name, ...values } : { kind: "numeric", name, values },
      );
    });
  });
  for (const dropped of drop) columns.delete(dropped);
  const texts = table.texts?.filter((text) => !drop.includes(text.name));
  return { rows: table.rows, columns: [...columns.values()], ...(texts?.length && { texts }) };
}

/**
 * Applies fitted transforms to new rows. `table` must have the same columns and levels as the training rows
 * had. A row's result depends on that row alone.
 */
export function applyTransforms(fitted: readonly FittedTransform[], table: Table): Table {
  return fitted.reduce((rows, transform) => applyOne(transform, rows), table);
}

/**
 * Numbers any output whose name is taken, so that a transform used twice does not overwrite its own columns.
 */
function withFreeNames(
  { inputs, outputs, state }: Derivation<unknown>,
  taken: Set<string>,
): Derivation<unknown> {
  const free = outputs.map((wanted) => {
    let name = wanted;
    for (let copy = 2; taken.has(name) && !inputs.includes(name); copy++) name = `${wanted} ${copy}`;
    taken.add(name);
    return name;
  });
  return { inputs, outputs: free, state };
}

/**
 * Fits the transforms in order on a fold's training rows, and returns those rows as a learner should see
 * them. Calling `applyTransforms` on the same rows would not give this result: here rows may be dropped, and
 * each row is encoded without its own contribution.
 */
export function fitTransforms(
  transforms: readonly Transform[],
  training: LabelledRows & { readonly reference?: LabelledRows },
  seed: number,
): LabelledRows & { readonly fitted: FittedTransform[] } {
  let { features, target, reference } = training;
  const rng = createRng(seed);
  const fitted = transforms.map((transform): FittedTransform => {
    checkTransform(transform, headingsOf(features), target.task, reference !== undefined);
    const { kind, settings } = openTransform(transform);
    const known = byName(features);
    const columns =
      settings.columns?.flatMap((name) => known.get(name) ?? []) ??
      features.columns.filter((column) => column.kind === (kind.takes ?? column.kind));
    const {
      derive = [],
      drop = [],
      rows,
    } = kind.fit({ features, target, reference, columns, rng }, settings);

    const taken = new Set(known.keys());
    const result = {
      name: kind.name,
      ...(kind.version > 1 && { version: kind.version }),
      derive: derive.map((made) => withFreeNames(made, taken)),
      drop,
    };
    checkSize(`After "${kind.name}", the table`, features.rows, taken.size - drop.length);
    features = applyOne(
      result,
      features,
      derive.map((made) => made.training),
    );
    reference &&= { ...reference, features: applyOne(result, reference.features) };
    if (rows) ({ features, target } = takeLabelled({ features, target }, rows));
    return result;
  });
  return { features, target, fitted };
}
