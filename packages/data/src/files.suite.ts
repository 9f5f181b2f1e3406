import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { readColumns } from "./read-columns.ts";

export const folder = mkdtempSync(join(tmpdir(), "foldfarm-formats-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The columns of the file `name` in `folder`, which is first written if there is `content`. */
export async function read(name: string, content?: string | Uint8Array): Promise<Record<string, unknown[]>> {
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  const columns = await readColumns({ path, name }, { text: ["id"] });
  return Object.fromEntries(columns.map((column) => [column.name, [...column.values]]));
}
