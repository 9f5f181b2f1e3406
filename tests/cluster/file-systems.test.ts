import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { link } from "node:fs/promises";
import { join } from "node:path";
import { parseExperiment } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import { Journal, openStore } from "@foldfarm/store";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { FarmClient } from "../../packages/foldfarm/src/client/client.ts";
import { writeRunFolder } from "../../packages/foldfarm/src/runs/run-folder.ts";
import { scratchFolder } from "../support/cli.ts";

// Neither NFS nor Windows is at hand, so their documented failures are injected around the real calls.
const faults = await vi.hoisted(async () => {
  const { default: fs } = await import("node:fs");
  const faults: { ofRename?: (from: string, to: string) => string | undefined } = {};
  const { rename } = fs;
  const failing = (from: string, to: string, done: (error: Error | null) => void) => {
    const code = faults.ofRename?.(from, to);
    return code
      ? done(Object.assign(new Error(`${code}: rename '${from}'`), { code }))
      : rename(from, to, done);
  };
  Object.assign(fs, { rename: failing });
  return faults;
});
vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof import("node:fs/promises")>();
  return { ...real, link: vi.fn(real.link) };
});
// The report needs a whole run's result, and these tests are only about where files go.
vi.mock("../../packages/report/src/page.ts", () => ({ renderReport: () => "report" }));

const scratch = scratchFolder();
const newFolder = () => mkdtempSync(join(scratch, "folder-"));
const experiment = parseExperiment({ data: { train: "train.csv", target: "y" } });
afterEach(() => {
  faults.ofRename = undefined;
  vi.mocked(link).mockReset();
});

describe("NFS, when a link is made but reported as failed", () => {
  const loseReplies = (code: string) => {
    const real = vi.mocked(link).getMockImplementation()!;
    vi.mocked(link).mockImplementation(async (from, to) => {
      await real(from, to);
      throw Object.assign(new Error(code), { code });
    });
  };

  test.each(["EEXIST", "EIO"])("with %s, the writer still wins, and only that writer", async (code) => {
    loseReplies(code);
    const { objects } = await openStore(newFolder(), { create: true });
    const create = () => objects.create("key", Buffer.from("the same bytes"));
    expect([await create(), await create()]).toEqual([true, false]);
  });

  test("a journal knows that its entry was written", async () => {
    const store = await openStore(newFolder(), { create: true });
    const journal = await Journal.create(store, { experiment, engines: {}, uploads: [] });
    loseReplies("EEXIST");
    expect(await journal.append({ type: "choice", name: "admit", value: 1 })).toBe(true);
  });
});

describe("Windows, when a file is in use", () => {
  const EARLIER = { "submission.csv": "old", "artifact/models/old": "old", "members/old.csv": "old" };
  const LATER = { "submission.csv": "new", "artifact/models/new": "new", "folds.csv": "new" };

  /** Writes a run whose files each hold the name of their blob. */
  function writeRun(folder: string, files: Record<string, string>): Promise<void> {
    const download: FarmClient["download"] = async (_id, _file, blob, path) => writeFileSync(path, blob);
    const result = { lock: experiment, summary: {}, uploads: [], files } as unknown as RunResult;
    return writeRunFolder({ download } as FarmClient, "r1", result, folder);
  }

  function contents(folder: string): Record<string, string> {
    const read = (path: string) => (statSync(path).isFile() ? readFileSync(path, "utf8") : "a folder");
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return Object.fromEntries(names.map((name) => [name, read(join(folder, name))]));
  }

  async function folderWith(files: Record<string, string>): Promise<string> {
    const folder = newFolder();
    writeFileSync(join(folder, "notes.txt"), "the user's own");
    await writeRun(folder, files);
    return folder;
  }

  test("a store and a run's folder wait for a virus scanner", async () => {
    const [folder, expected] = [await folderWith(EARLIER), await folderWith(LATER)];
    const { objects } = await openStore(newFolder(), { create: true });
    let calls = 0;
    faults.ofRename = () => (calls++ % 2 === 0 ? "EPERM" : undefined);
    await objects.write("key", Buffer.from("value"));
    expect([calls, String(await objects.readWhole("key"))]).toEqual([2, "value"]);
    await writeRun(folder, LATER);
    expect(contents(folder)).toEqual(contents(expected));
  });

  test("whichever of the twelve moves fails, the folder is left as it was", async () => {
    const folder = await folderWith(EARLIER);
    const before = contents(folder);
    for (let failing = 0; failing < 12; failing++) {
      let calls = 0;
      // This code is not retried, so the test does not have to wait.
      faults.ofRename = () => (calls++ === failing ? "EIO" : undefined);
      await expect(writeRun(folder, LATER)).rejects.toThrow(/Nothing was changed\. Close any program/);
      expect(contents(folder)).toEqual(before);
    }
  });

  test("earlier files that cannot be put back are kept, and the error says where", async () => {
    const folder = await folderWith(EARLIER);
    let calls = 0;
    faults.ofRename = () => (calls++ >= 6 ? "EIO" : undefined);
    const message = await writeRun(folder, LATER).then(String, String);
    const aside = /are in "(.+?)"/.exec(message)![1];
    expect(contents(aside)).toMatchObject(EARLIER);
  });

  test("a user's folder in the place of an earlier file is not removed", async () => {
    const folder = await folderWith({});
    writeFileSync(
      join(folder, "summary.json"),
      readFileSync(join(await folderWith(EARLIER), "summary.json")),
    );
    mkdirSync(join(folder, "members/old.csv"), { recursive: true });
    writeFileSync(join(folder, "members/old.csv/mine"), "mine");
    await writeRun(folder, LATER);
    expect(contents(folder)).toMatchObject({ ...LATER, "members/old.csv/mine": "mine" });
  });
});
