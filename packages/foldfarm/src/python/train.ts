import { type Experiment, experimentSchema, InputError, parseExperiment } from "@foldfarm/core";
import { ESTIMATOR } from "@foldfarm/learners";
import { WarmFarms } from "../client/warm-farms.ts";
import { byteCount } from "../commands/options.ts";
import { progressShare, describeProgress, RunRemarks } from "../display/progress.ts";
import { loadExperiment, membersUnder, settleExperiment } from "../experiment/experiment-file.ts";
import { runExperiment, type RunOptions } from "../runs/run.ts";
import { lookupFrom } from "./lookup.ts";
import { type Call, remarkOf } from "./protocol.ts";
import { withTemporaryStore } from "./temporary-store.ts";

type Mapping = Record<string, unknown>;

export interface RunRequest {
  /** The path of an experiment's file, or its keys. Those of `data` may stand beside the others. */
  readonly experiment: string | Mapping;
  readonly learners?: string[];
  readonly seeds?: number;
  readonly options: Omit<RunOptions, "memory"> & { readonly memory?: number | string };
  /** Keep nothing in the working folder's store. */
  readonly isTemporary?: boolean;
}

export const farms = new WarmFarms();

function withDataGathered({ data, ...stated }: Mapping): Mapping {
  const isOfData = ([key]: [string, unknown]) => Object.hasOwn(experimentSchema.shape.data.shape, key);
  const entries = Object.entries(stated);
  return {
    ...Object.fromEntries(entries.filter((entry) => !isOfData(entry))),
    data: { ...(data as Mapping | undefined), ...Object.fromEntries(entries.filter(isOfData)) },
  };
}

/** `learners` and `seeds` mean what the command's flags do, except that `learners` adds to the stated members. */
function withShorthand(stated: Experiment, { learners, seeds }: RunRequest): object {
  const own = membersUnder(stated, { seeds });
  if (!learners) return { ...stated, ...own };
  const { members: named = [], portfolio } = membersUnder(
    { ...stated, members: undefined },
    { learners, seeds },
  );
  const members = [...named, ...(own.members ?? [])];
  return { ...stated, members: members.length > 0 ? members : undefined, portfolio };
}

async function experimentOf(request: RunRequest): Promise<Experiment> {
  const { experiment } = request;
  if (typeof experiment === "string") return loadExperiment(experiment, {});
  return settleExperiment(withShorthand(parseExperiment(withDataGathered(experiment)), request), ".");
}

function bytesOf(memory: number | string | undefined): number | undefined {
  try {
    return typeof memory === "string" ? byteCount(memory) : memory;
  } catch {
    throw new InputError(
      `"memory" cannot be ${JSON.stringify(memory)}. Give a size such as "500MB" or "8GB".`,
    );
  }
}

function refuseRemoteEstimators({ members = [] }: Experiment, { server, queue }: RunOptions): void {
  const member = members.find((each) => "learner" in each && each.learner === ESTIMATOR);
  if (!member || !("name" in member) || !(server ?? queue)) return;
  throw new InputError(
    `The member ${JSON.stringify(member.name)} is a Python estimator, and a ${server ? "server" : "queue"} takes no code. ` +
      "Train on this machine, or install the estimator on the workers as a plug-in.",
  );
}

/** Runs an experiment as the command does, with the same environment variables. */
export async function train(request: RunRequest, call: Call): Promise<void> {
  const { signal, tell } = call;
  const experiment = await experimentOf(request);
  const remarks = new RunRemarks();
  const options: RunOptions = {
    queue: process.env.FOLDFARM_QUEUE || undefined,
    ...request.options,
    ...lookupFrom(request.options, call),
    memory: bytesOf(request.options.memory),
    lender: farms,
    signal,
    onProgress(status) {
      for (const remark of remarks.takeNew(status)) tell(remarkOf(remark));
      tell({ progress: { share: progressShare(status), text: describeProgress(status) } });
    },
  };
  refuseRemoteEstimators(experiment, options);
  const needsStore = request.isTemporary && !(options.store ?? options.queue ?? options.server);
  const { failedMembers } = await (needsStore
    ? withTemporaryStore((store) => runExperiment(experiment, { ...options, store }))
    : runExperiment(experiment, options));
  // A note is easily missed in a program, and the caller asked for these members.
  for (const { name, error } of failedMembers)
    tell({
      remark: {
        severity: "warning",
        text: `The member ${JSON.stringify(name)} is not in the blend. ${error}`,
      },
    });
}
