// Run inside a folder where foldfarm is installed: the demo, the library and the dashboard.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { predict } from "foldfarm";

const cli = "node_modules/.bin/foldfarm";
execFileSync(process.execPath, [cli, "demo"], { stdio: "inherit" });
const { score, run } = JSON.parse(readFileSync("foldfarm-demo/summary.json", "utf8"));
assert.ok(score.crossFitted > 0.9);

await predict("foldfarm-demo", "foldfarm-demo/synthetic-data/test.csv", { out: "again.csv" });
assert.equal(readFileSync("again.csv", "utf8"), readFileSync("foldfarm-demo/submission.csv", "utf8"));

const dashboard = spawn(
  process.execPath,
  [cli, "dashboard", "--store", "foldfarm-demo/store", "--port", "0"],
  {
    stdio: ["ignore", "pipe", "inherit"],
  },
);
try {
  let printed = "";
  for await (const text of dashboard.stdout.iterator({ destroyOnReturn: false })) {
    if (/http:\S+\s/.test((printed += text))) break;
  }
  const [address] = /http:\S+/.exec(printed);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
  assert.equal((await fetch(new URL(script, address))).status, 200);
  const headers = { authorization: `Bearer ${address.split("#token=")[1]}` };
  assert.match(await (await fetch(new URL("/dashboard/runs", address), { headers })).text(), new RegExp(run));
} finally {
  dashboard.kill();
}
