import { useState } from "react";

/**
 * Like `useState`, but the value is still there when the user comes back to the view, or reloads the tab. It
 * must be JSON. Without a key, nothing is kept.
 */
export function useKept<Value>(key: string | undefined, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const kept = key === undefined ? null : sessionStorage.getItem(key);
    return kept === null ? initial : (JSON.parse(kept) as Value);
  });
  const keep = (next: Value) => {
    if (key !== undefined) sessionStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, keep];
}
