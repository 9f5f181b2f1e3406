import { type Experiment, InputError, isBuiltInMetric, parseExperiment, parseSettings } from "@foldfarm/core";
import { annotationSchema, type ClientSetup, LONGEST_RUN_NAME } from "@foldfarm/formats";
import { createJob, type JobOf } from "@foldfarm/jobs";
import { blendOfRuns, haveSameRows, pathsOf, testFiles, uploadOf } from "@foldfarm/plan";
import type { Scheduler } from "@foldfarm/scheduler";
import { acceptUploads, uploadSchema } from "@foldfarm/scheduler/http";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { awaitErrand } from "./errands.ts";

/** Starts a run, and gives its id. */
export type Submit = (setup: ClientSetup) => Promise<string>;

const MOST_BLENDED_RUNS = 200;

const tableRequest = uploadSchema.extend({ encoding: z.string().max(40).optional() });
const formRequest = z.strictObject({
  experiment: z.unknown(),
  annotation: z.unknown().optional(),
  uploads: z.array(uploadSchema),
});
const blendRequest = z.strictObject({ runs: z.array(z.string()).min(2).max(MOST_BLENDED_RUNS) });

/** Each part is checked on its own, so that a message names a key as the user wrote it. */
function setupIn(body: unknown): ClientSetup {
  const { experiment, annotation = {}, uploads } = parseSettings(formRequest, body);
  return {
    experiment: parseExperiment(experiment),
    annotation: parseSettings(annotationSchema, annotation),
    uploads,
  };
}

function profileJob(setup: ClientSetup): JobOf<"profile"> {
  const { data, features, metric } = setup.experiment;
  const test = testFiles(setup.experiment).at(0)?.path;
  // A plug-in's metric is installed only on workers, and a profile does not depend on it.
  const experiment = { data, features, metric: metric && isBuiltInMetric(metric) ? metric : undefined };
  return createJob(
    "profile",
    { file: data.train, experiment },
    {
      file: uploadOf(setup, data.train),
      test: test ? { name: test, blob: uploadOf(setup, test) } : undefined,
    },
  );
}

/** The form keeps the files that the user has since replaced, and the run should not. */
function onlyUsed(experiment: Experiment, uploads: ClientSetup["uploads"]): ClientSetup["uploads"] {
  const used = new Set(pathsOf(experiment));
  return uploads.filter(({ path }) => used.delete(path));
}

async function blendSetup(scheduler: Scheduler, ids: readonly string[]): Promise<ClientSetup> {
  const results = await Promise.all(ids.map((id) => scheduler.result(id)));
  const names = await Promise.all(ids.map(async (id) => (await scheduler.record(id)).annotation.name ?? id));
  const odd = results.findIndex((result) => !haveSameRows(result, results[0]));
  if (odd >= 0) {
    throw new InputError(
      `${JSON.stringify(names[odd])} has other training rows or another target than ${JSON.stringify(names[0])}. Tick runs of one table.`,
    );
  }
  const { experiment, uploads } = blendOfRuns(
    ids.map((run) => ({ run })),
    results,
  );
  const listed = names.join(" + ");
  const name = listed.length <= LONGEST_RUN_NAME ? listed : `blend of ${ids.length} runs`;
  return { experiment: parseExperiment(experiment), uploads, annotation: annotationSchema.parse({ name }) };
}

/**
 * Adds the routes that start work. A path in a request is only the name of an upload, and is never opened. Without
 * `submit`, tables can be uploaded and profiled, but no run can start.
 */
export function addStartRoutes(server: FastifyInstance, scheduler: Scheduler, submit?: Submit): void {
  server.post("/dashboard/uploads", acceptUploads(server, scheduler.store));
  server.post("/dashboard/columns", ({ body }) => {
    const { path, blob, encoding } = parseSettings(tableRequest, body);
    return awaitErrand(
      scheduler,
      createJob("profile", { file: path, encoding }, { file: blob }),
      ({ facts }) => ({
        rows: facts.tables[0].rows,
        columns: facts.columns.map(({ name, kind, role, distinct }) => ({ name, kind, role, distinct })),
      }),
    );
  });
  server.post("/dashboard/profile", ({ body }) =>
    awaitErrand(scheduler, profileJob(setupIn(body)), ({ facts }) => facts),
  );
  if (!submit) return;
  const start = async (setup: ClientSetup) => ({
    id: await submit({ ...setup, uploads: onlyUsed(setup.experiment, setup.uploads) }),
  });
  server.post("/dashboard/runs", ({ body }) => start(setupIn(body)));
  server.post("/dashboard/blends", async ({ body }) =>
    start(await blendSetup(scheduler, [...new Set(parseSettings(blendRequest, body).runs)])),
  );
}
