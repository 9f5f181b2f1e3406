import { closest, distance } from "fastest-levenshtein";

/** An error that the user can fix and that a retry cannot. Its message names the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const MOST_NAMES_SHOWN = 20;

/** Quotes names for a message. A long list is cut short, as in `"a", "b" and 3 more`. */
export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMES_SHOWN).map((name) => JSON.stringify(name));
  const rest = names.length - shown.length;
  return shown.join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/**
 * Advice for a name that is not one of `choices`: the closest choice if it looks like a typo, or else the
 * list of choices.
 */
export function suggest(name: string, choices: readonly string[]): string {
  const folded = choices.map((choice) => choice.toLowerCase());
  const nearest = closest(name.toLowerCase(), folded) as string | undefined;
  const isNear = nearest !== undefined && distance(name.toLowerCase(), nearest) <= name.length / 3;
  return isNear
    ? `Did you mean ${JSON.stringify(choices[folded.indexOf(nearest)])}?`
    : `Choose from ${listNames(choices)}.`;
}
