import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Summary } from "@foldfarm/formats";
import { describe, expect, test } from "vitest";
import { CLI, readJson, ROOT, scratchFolder } from "../support/cli.ts";
import { cannotRun } from "../support/skip.ts";
import { Workspace } from "./support/workspace.ts";

const OTHER_NODE = process.env.FOLDFARM_OTHER_NODE;
const workspace = new Workspace(scratchFolder());

/** What each of the two versions of Node prints. */
function onBoth(args: (index: number) => string[]): Promise<string[]> {
  const options = { cwd: workspace.folder, env: { ...process.env, ...workspace.env } };
  return Promise.all(
    [process.execPath, OTHER_NODE!].map(
      async (node, index) => (await promisify(execFile)(node, args(index), options)).stdout,
    ),
  );
}

const scoresOf = ({ score, standardError, decision }: Summary) => ({ score, standardError, decision });

function twoVersions(): void {
  test("the other Node has another major version", () => {
    const other = execFileSync(OTHER_NODE!, ["--version"], { encoding: "utf8" });
    expect(other.split(".")[0]).not.toBe(process.version.split(".")[0]);
  });

  test("all of the arithmetic that the lint rule allows gives the same bits", async () => {
    const args = ["--import", import.meta.resolve("tsx"), join(ROOT, "tests/cluster/support/arithmetic.ts")];
    const [ours, theirs] = (await onBoth(() => args)).map((text) => JSON.parse(text) as object);
    expect(Object.keys(ours)).toContain("exp");
    expect(theirs).toEqual(ours);
  });

  test("a run gives the same files and scores", async () => {
    const sweep = { trials: 4, batch: 2, space: { learningRate: { from: 0.05, to: 0.5, log: true } } };
    const members = [
      { learner: "gbdt", sweep },
      { learner: "realmlp", params: { width: 16, epochs: 2 } },
      ...["linear", "svm"].map((learner) => ({ learner })),
    ];
    const file = workspace.experiment({ members, metric: "f1" });
    await onBoth((index) => [
      CLI,
      "run",
      file,
      ...`--workers 1 --store store-${index} --out out-${index}`.split(" "),
    ]);
    const [ours, theirs] = ["out-0", "out-1"].map((out) => ({
      bytes: workspace.bytesOf(out),
      blend: readJson(workspace.path(out, "artifact/manifest.json")).blend,
      scores: scoresOf(readJson(workspace.path(out, "summary.json"))),
      models: readdirSync(workspace.path(out, "artifact/models")),
    }));
    expect(ours.blend).toBeDefined();
    expect(theirs).toEqual(ours);
  });
}

if (OTHER_NODE) describe("two versions of Node", twoVersions);
else cannotRun("The tests of two versions of Node need FOLDFARM_OTHER_NODE, the path of a second one.");
