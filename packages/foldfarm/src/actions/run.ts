import { InputError } from "@foldfarm/core";
import type { FarmOptions } from "../client/client.ts";
import { withFarm } from "../client/connect.ts";
import { print, printNote } from "../display/text.ts";
import { type ExperimentFlags, loadExperiment } from "../experiment/experiment-file.ts";
import { annotationOf, type Naming } from "../runs/annotation.ts";
import { runExperiment, submitRun, withEarlierRunsFound } from "../runs/run.ts";
import { attend } from "./attend.ts";

interface RunFlags extends ExperimentFlags, FarmOptions, Naming {
  readonly out: string;
  readonly detach?: boolean;
  readonly dashboard?: boolean;
  readonly json?: boolean;
}

export async function runAction(file: string | undefined, flags: RunFlags): Promise<void> {
  const experiment = await loadExperiment(file, flags);
  const startedAt = performance.timeOrigin;
  if (!flags.detach) {
    const farewell = "Interrupted. Finished cells are kept, and the same command resumes from them.";
    return attend(flags, farewell, (options, say) => {
      const onDashboard = flags.dashboard === false ? undefined : (url: string) => say(`Dashboard: ${url}`);
      return runExperiment(experiment, { ...flags, ...options, startedAt, onDashboard, onNote: say });
    });
  }
  if (!flags.server)
    throw new InputError(
      '--detach needs a scheduler to leave the run with. Start "foldfarm serve" and give its --server.',
    );
  const annotation = annotationOf(flags);
  const id = await withFarm(flags, async (client) =>
    submitRun(
      client,
      { experiment: await withEarlierRunsFound(client, experiment, { onNote: printNote }), annotation },
      startedAt,
    ),
  );
  print(flags.json, { id }, () => id);
}
