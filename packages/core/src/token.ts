import { InputError } from "./errors.ts";

/** A token travels in an HTTP header, which can hold only printable Latin-1. */
const UNSENDABLE = /[^\t\x20-\x7e\xa0-\xff]/u;

/** Refuses a token that no request could carry, such as one pasted with curly quotes or a zero-width space. */
export function checkToken(token: string): void {
  const character = UNSENDABLE.exec(token)?.[0];
  if (character === undefined) return;
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  throw new InputError(
    `The token contains ${character} (U+${code}), which a token cannot have. ` +
      "Remove any quotes, dashes or invisible characters that were added when it was copied.",
  );
}
