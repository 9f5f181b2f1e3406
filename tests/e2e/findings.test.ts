import { expect, test } from "vitest";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";
import { FEATURES, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();

test("a leak is shown beside the score, and stays out of a blend of every run", async () => {
  const rows = toyRows(300).map((row, at) => ({ ...row, paid: at % 50 === 0 ? 0 : row.amount }));
  const running = async (name: string, ...columns: string[]) => {
    const train = writeCsv(scratch, `${name}.csv`, pick(rows, "id", ...FEATURES, "amount", ...columns));
    const printed = await succeed(
      scratch,
      `run --train ${train} --target amount --shuffle --learners linear --workers 1 --out ${name}`,
    );
    return { ...printed, ...readJson(scratch, name, "summary.json") };
  };
  const leaky = await running("leaky", "paid");
  expect(leaky.stderr.match(/Likely leak: "paid"/g)).toHaveLength(1);
  expect(leaky.stdout).toMatch(/^Blend: .*\nSERIOUS: Likely leak: "paid"/m);
  expect(leaky.findings).toMatchObject([{ code: "likely-leak", severity: "serious" }]);
  const clean = await running("clean");

  const blending = async (flags: string) =>
    JSON.parse((await succeed(scratch, `blend --all ${flags} --workers 1 --out blend --json`)).stdout);
  expect(await blending("")).toMatchObject({
    members: [{ name: "clean/linear" }],
    findings: [{ code: "members-left-out", title: `Left out run ${leaky.run}.` }],
  });
  expect(await blending(`--runs ${leaky.run} --except ${clean.run}`)).toMatchObject({
    members: [{ name: "leaky/linear" }],
    findings: [{ code: "likely-leak" }],
  });
  expect(await foldfarm(scratch, "blend --all --except linaer --out blend")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--except names "linaer"'),
  });
});
