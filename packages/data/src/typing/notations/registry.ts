import type { Notation } from "./notation.ts";
import { quantity } from "./quantity.ts";
import { time } from "./time.ts";

/** In order of preference. They are tried on a column of text that is neither plain numbers nor dates. */
export const notations: readonly Notation[] = [quantity, time];

export function notationNamed(name: string): Notation {
  return notations.find((notation) => notation.name === name)!;
}
