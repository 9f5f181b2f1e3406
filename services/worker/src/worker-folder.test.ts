import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../tests/support/cli.ts";
import { WorkerFolder } from "./worker-folder.ts";

const scratch = scratchFolder();

test("a folder whose owner cannot be looked up goes only after a long silence, and other folders never", async () => {
  const [own, sibling] = [new WorkerFolder(scratch), new WorkerFolder(scratch)];
  const leave = (name: string, hoursAgo: number) => {
    const touched = new Date(Date.now() - hoursAgo * 3_600_000);
    mkdirSync(join(scratch, name));
    utimesSync(join(scratch, name), touched, touched);
    return name;
  };
  const kept = [leave("foldfarm-worker-00000000-7-recent", 0), leave("foldfarm-results", 1)];
  leave("foldfarm-worker-00000000-7-silent", 1);
  leave(basename(own.path).replace(/\w{6}$/, "former"), 1);
  await own.keepUp();
  expect(readdirSync(scratch).sort()).toEqual([...kept, basename(own.path), basename(sibling.path)].sort());
  await Promise.all([own.remove(), sibling.remove()]);
});
