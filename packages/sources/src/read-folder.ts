import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InputError } from "@foldfarm/core";
import type { OutputColumn, SourcePart } from "@foldfarm/data";
import { recogniseFolder } from "./find-source.ts";

export function leftOutNote({ label }: SourcePart, cause: Error): string {
  return `${label} is left out. ${cause.message}`;
}

/** Makes the same table as a run's jobs do from the folder at an absolute path, but in this process. */
export async function readFolder(
  path: string,
  note: (text: string) => void,
  signal?: AbortSignal,
): Promise<OutputColumn[]> {
  const { source, folder } = await recogniseFolder(path);
  const reader = await source.load();
  const pathOf = (file: string): string => join(dirname(path), file);
  const { parts, shared, index, notes } = await reader.split(folder, pathOf);
  for (const text of notes) note(text);

  const results = [];
  for (const part of parts) {
    // Reading a part may never yield to the event loop, which would keep an interruption from being noticed.
    await setImmediate();
    signal?.throwIfAborted();
    const files = Object.entries(part.files).map(
      ([role, name]) => [role, { name, path: pathOf(name) }] as const,
    );
    try {
      results.push({ key: part.key, result: await reader.readPart(Object.fromEntries(files), shared) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(leftOutNote(part, error));
    }
  }
  const table = reader.join(index, results);
  for (const text of table.notes) note(text);
  return table.columns;
}
