import { InputError, suggest, type Table } from "@foldfarm/core";
import type { FitRequest } from "../../learner.ts";
import type { BoosterParams, NativeValue } from "./params.ts";

export type Settings = Record<string, number | boolean | string | number[] | number[][]>;

/** What a column that is not named gets, for the parameters whose neutral value is not 0. */
const NEUTRAL: Record<string, number> = { feature_contri: 1, feature_weights: 1 };

function byPosition(name: string, value: NativeValue, { columns }: Table): Settings[string] {
  if (typeof value !== "object") return value;
  const names = columns.map((column) => column.name);
  function positionOf(column: string): number {
    if (names.includes(column)) return names.indexOf(column);
    throw new InputError(
      `"${name}" names ${JSON.stringify(column)}, which is not a feature. ${suggest(column, names)}`,
    );
  }
  if (Array.isArray(value)) return value.map((group) => group.map(positionOf));
  const figures = names.map(() => NEUTRAL[name] ?? 0);
  for (const [column, figure] of Object.entries(value)) figures[positionOf(column)] = figure;
  return figures;
}

/** The user's native parameters, with columns by position. `objective` is the library's name for the loss. */
export function userSettings(
  { params, train, goal }: FitRequest<BoosterParams>,
  objective: string,
): Settings {
  if (goal.kind === "classification" && objective in params) {
    throw new InputError(`"${objective}" is for regression: classes are learnt by log loss. Remove it.`);
  }
  const { rounds, patience, ...given } = params;
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, byPosition(name, value, train.features)]),
  );
}
