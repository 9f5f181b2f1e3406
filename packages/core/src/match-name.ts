/** The one of `names` that is `name`, or else the only one that differs from it just in letter case. */
export function matchName(name: string, names: readonly string[]): string | undefined {
  if (names.includes(name)) return name;
  const folded = name.normalize().toLowerCase();
  const twins = names.filter((other) => other.normalize().toLowerCase() === folded);
  return twins.length === 1 ? twins[0] : undefined;
}
