import { InputError, matchName, suggest, type ColumnSettings } from "@foldfarm/core";
import { targetNames } from "./task.ts";

export function requireNamed(role: string, name: string, names: readonly string[], origin: string): void {
  if (names.includes(name)) return;
  throw new InputError(
    `${origin} has no column ${JSON.stringify(name)} for ${role}. ${suggest(name, names)}`,
  );
}

/** The settings with each column's name in the file's letter case. A name that matches none or several is left as it is. */
export function withFileNames<Settings extends Partial<ColumnSettings>>(
  settings: Settings,
  names: readonly string[],
): Settings {
  const spell = (name: string): string => matchName(name, names) ?? name;
  const { target, id, weight, drop, types } = settings;
  return {
    ...settings,
    target: typeof target === "string" ? spell(target) : target?.map(spell),
    id: id && spell(id),
    weight: weight && spell(weight),
    drop: drop?.map(spell),
    types: types && Object.fromEntries(Object.entries(types).map(([name, type]) => [spell(name), type])),
  };
}

/** The columns that can never feed a feature, each with its role. */
export function findRoles(
  settings: ColumnSettings,
  names: readonly string[],
  origin: string,
): Map<string, string> {
  const roles = new Map<string, string>();
  const stated = [
    ...targetNames(settings).map((name) => [name, "the target"] as const),
    [settings.id, "the id"] as const,
    [settings.weight, "the weight"] as const,
  ];
  for (const [name, role] of stated) {
    if (name === undefined) continue;
    requireNamed(role, name, names, origin);
    if (roles.has(name)) {
      throw new InputError(
        `${JSON.stringify(name)} is both ${roles.get(name)} and ${role}. Give it one role.`,
      );
    }
    roles.set(name, role);
  }
  for (const name of Object.keys(settings.types ?? {})) requireNamed('"data.types"', name, names, origin);
  return roles;
}
