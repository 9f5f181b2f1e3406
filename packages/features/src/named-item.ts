import { InputError, listNames, suggest } from "@foldfarm/core";

/** Finds the recipe or transform that a list item such as `{ sky: … }` names with its only key. */
export function kindOf<Kind extends { readonly name: string }>(
  item: Readonly<Record<string, unknown>>,
  kinds: readonly Kind[],
  noun: string,
  place: string,
): Kind {
  const keys = Object.keys(item);
  const names = kinds.map(({ name }) => name);
  if (keys.length !== 1) {
    throw new InputError(
      `"${place}" has ${keys.length} keys. Give each item one ${noun} of ${listNames(names)}.`,
    );
  }
  const kind = kinds.find(({ name }) => name === keys[0]);
  if (kind) return kind;
  throw new InputError(`"${place}" has no ${noun} ${JSON.stringify(keys[0])}. ${suggest(keys[0], names)}`);
}
