import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type ExperimentInput, InputError, parseExperiment } from "@foldfarm/core";
import { RUN_ID_PATTERN, type Summary } from "@foldfarm/formats";
import { runOnFarm, type RunOptions } from "./run.ts";

async function runIdOf(run: string): Promise<string> {
  const summary = await readFile(join(run, "summary.json"), "utf8").catch(() => undefined);
  const id = summary === undefined ? run : /"run": "(\w+)"/.exec(summary)?.[1];
  if (id !== undefined && RUN_ID_PATTERN.test(id)) return id;
  throw new InputError(
    `${JSON.stringify(run)} is neither a run's folder nor a run's id. "foldfarm runs" lists the ids.`,
  );
}

/** Plans a finished run again with other outputs. Its cells and files are in the store, so nothing trains. */
export async function exportRun(
  run: string,
  outputs: Pick<ExperimentInput, "deployable" | "exportMembers">,
  options: RunOptions,
): Promise<Summary> {
  const id = await runIdOf(run);
  const { out } = options;
  if (outputs.deployable && out !== undefined && (await runIdOf(out).catch(() => undefined)) === id) {
    throw new InputError(
      `The deployable blend would replace the full blend in ${JSON.stringify(out)}. Choose another --out.`,
    );
  }
  return runOnFarm(options, async (client) => {
    const { lock, uploads } = await client.result(id);
    return { experiment: parseExperiment({ ...lock, ...outputs }), uploaded: uploads };
  });
}
