import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@foldfarm/core";
import { expect, test } from "vitest";
import {
  MULTICLASS,
  numeric,
  REGRESSION,
  sampleRows,
  tryLearner,
  withColumns,
} from "../../contract.suite.ts";
import { findLearner } from "../../registry.ts";
import { withEngine } from "../engines.suite.ts";

/** The one child of this process that serves the engine. */
function sidecarOf(engine: string): { pid: number; megabytes: number } {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "ppid=,pid=,rss=,args="], { encoding: "utf8" }).split(
    "\n",
  );
  const found = lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([parent]) => Number(parent) === process.pid)
    .filter((words) =>
      words.some((word) => word.endsWith(`${engine}-host.mjs`) || word.endsWith(`${engine}_learner.py`)),
    );
  expect(found).toHaveLength(1);
  return { pid: Number(found[0][1]), megabytes: Number(found[0][2]) / 1024 };
}

/** Large enough that the test would notice if each cell leaked one matrix. */
function wideRows(rows: number, seed: number) {
  return withColumns(sampleRows(MULTICLASS, rows, seed), (columns) => [
    ...columns,
    ...Array.from({ length: 30 }, (_, i) =>
      numeric(
        `extra ${i}`,
        new Float32Array(rows).map((_, row) => row % (i + 2)),
      ),
    ),
  ]);
}

/** Parameters that we accept and the library refuses, each with a word of the library's message. */
const REFUSED = {
  xgboost: [{ objective: "count:poisson" }, "negative"],
  lightgbm: [{ objective: "poisson" }, "negative"],
  catboost: [{ bootstrap_type: "Bayesian", subsample: 0.5 }, "subsample"],
};

for (const engine of ["xgboost", "lightgbm", "catboost"]) {
  const spec = findLearner(engine)!;
  const quick = tryLearner(spec, { rounds: 2, max_depth: 3 }, engine);

  await withEngine(engine, () => {
    test("memory is flat over 200 cells", async () => {
      const [train, valid] = [wideRows(3000, 1), wideRows(3000, 2)];
      const learner = await spec.load();
      const sizes: number[] = [];
      for (let cell = 1; cell <= 200; cell++) {
        const model = await learner.load((await quick.fit(MULTICLASS, { train, valid, seed: cell })).model);
        await model.predict(valid.features);
        await model.dispose?.();
        if (cell % 10 === 0) sizes.push(sidecarOf(engine).megabytes);
      }
      expect(Math.min(...sizes.slice(-4)) - Math.min(...sizes.slice(3, 7))).toBeLessThan(6);
    });

    test("a native crash fails the fit in flight, and nothing else", async () => {
      const { features } = sampleRows(REGRESSION, 20, 3);
      const before = await quick.fit(REGRESSION);
      const model = await (await spec.load()).load(before.model);
      const expected = await model.predict(features);

      const endless = { rounds: 1_000_000, patience: 1_000_000, learning_rate: 1e-6 };
      const doomed = tryLearner(spec, endless, engine)
        .fit(REGRESSION)
        .catch((error: Error) => error);
      await setTimeout(200);
      process.kill(sidecarOf(engine).pid, "SIGSEGV");
      const error = await doomed;
      expect(error).not.toBeInstanceOf(InputError);
      expect(error.message).toMatch(new RegExp(`${engine}.* ended with SIGSEGV`));

      expect(await model.predict(features)).toEqual(expected);
      expect(Buffer.compare((await quick.fit(REGRESSION)).model, before.model)).toBe(0);
      await model.dispose?.();
    });

    test("the library's refusal is bad input, and the process lives on", async () => {
      await quick.fit(REGRESSION);
      const { pid } = sidecarOf(engine);
      const [params, cause] = REFUSED[engine];
      const fit = tryLearner(spec, params, engine)
        .fit(REGRESSION)
        .then(() => "a model");
      await expect(fit).rejects.toThrow(InputError);
      await expect(fit).rejects.toThrow(new RegExp(`^${engine} says: .*${cause}`, "i"));
      await quick.fit(REGRESSION);
      expect(sidecarOf(engine).pid).toBe(pid);
    });
  });
}
