import { InputError } from "@foldfarm/core";

/** The versions of some recipes or transforms, by name. One that is not listed is at version 1. */
export type Versions = Readonly<Record<string, number>>;

interface Versioned {
  readonly name: string;
  readonly version: number;
}

/**
 * The versions to put in a job that uses these recipes or transforms, so that raising one changes the job's hash.
 * Version 1 is left out, and the result is undefined if nothing remains. Jobs that were stored without any versions
 * therefore keep their hashes.
 */
export function versionsOf(used: readonly Versioned[]): Versions | undefined {
  const raised = used.filter(({ version }) => version > 1);
  return raised.length > 0
    ? Object.fromEntries(raised.map(({ name, version }) => [name, version]))
    : undefined;
}

/** Refuses a saved model that uses a recipe or transform, or a version of one, that this foldfarm does not have. */
export function requireVersion<Kind extends Versioned>(
  kinds: readonly Kind[],
  name: string,
  version: number,
): Kind {
  const kind = kinds.find((known) => known.name === name);
  if (kind && version <= kind.version) return kind;
  throw new InputError(`This model's "${name}" needs a newer foldfarm. Upgrade foldfarm to use it.`);
}
