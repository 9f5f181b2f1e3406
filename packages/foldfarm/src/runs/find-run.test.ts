import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@foldfarm/core";
import { afterAll, expect, test } from "vitest";
import { findRunId } from "./find-run.ts";

const folder = mkdtempSync(join(tmpdir(), "foldfarm-test-"));
writeFileSync(join(folder, "summary.json"), JSON.stringify({ run: "infolder0000" }));
afterAll(() => rmSync(folder, { recursive: true }));

const runs = [
  { id: "running00000", state: "running", name: "model" },
  { id: "again0000000", state: "running", name: folder },
  { id: "newer0000000", state: "finished", name: "model" },
  { id: "older0000000", state: "finished", name: "model" },
  { id: "other0000000", state: "finished", name: "likeanid1234" },
] as const;
const index = {
  list: () => Promise.resolve(runs),
  status: (id: string) =>
    runs.some((run) => run.id === id) ? Promise.resolve({}) : Promise.reject(new InputError("No such run.")),
};

test("a folder, an id and a name each give their run", async () => {
  expect(await findRunId(index, folder)).toBe("infolder0000");
  expect(await findRunId(index, "older0000000")).toBe("older0000000");
  expect(await findRunId(index, "likeanid1234")).toBe("other0000000");
  await expect(findRunId(index, "modle")).rejects.toThrow(/no run "modle".*"model"/);
});

test("of several runs with one name, the chosen one is said, and none is guessed for deletion", async () => {
  const notes: string[] = [];
  expect(await findRunId(index, "model", { onNote: (note) => notes.push(note) })).toBe("newer0000000");
  expect(notes).toEqual(['3 runs are named "model". Using the newest finished one, newer0000000.']);
  expect(await findRunId(index, "model", { prefer: "newest" })).toBe("running00000");
  await expect(findRunId(index, "model", { prefer: "only" })).rejects.toThrow(/Give the ids.*older0000000/);
});

test("a run under way is steered by its folder, which still holds the previous run", async () => {
  expect(await findRunId(index, folder, { prefer: "newest" })).toBe("again0000000");
});
