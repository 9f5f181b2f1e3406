import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type ExperimentInput, InputError, parseExperiment } from "@foldfarm/core";
import type { Summary } from "@foldfarm/formats";
import { parse } from "yaml";
import { findRunId, runIdIn } from "./find-run.ts";
import { runOnFarm, type RunOptions } from "./run.ts";

/** Whether the folder holds this run's full blend, and not an earlier deployable export of it. */
async function holdsFullBlend(folder: string, id: string): Promise<boolean> {
  if ((await runIdIn(folder)) !== id) return false;
  const lock = await readFile(join(folder, "experiment.lock.yaml"), "utf8").catch(() => "");
  return !(parse(lock, { logLevel: "silent" }) as Partial<ExperimentInput> | null)?.deployable;
}

/**
 * Plans a finished run again with other outputs. Its cells and files are in the store, so nothing trains, and
 * no run is added to the store's list.
 */
export function exportRun(
  run: string,
  outputs: Pick<ExperimentInput, "deployable" | "exportMembers">,
  options: RunOptions,
): Promise<Summary> {
  const { out, onNote } = options;
  return runOnFarm(options, async (client) => {
    const id = await findRunId(client, run, { onNote });
    if (outputs.deployable && out !== undefined && (await holdsFullBlend(out, id))) {
      throw new InputError(
        `The deployable blend would replace the full blend in ${JSON.stringify(out)}. Choose another --out.`,
      );
    }
    const { lock, uploads } = await client.result(id);
    return { experiment: parseExperiment({ ...lock, ...outputs }), uploaded: uploads, exportOf: id };
  });
}
