import type { Blobs, Handler, Job, JobKind, JobResult } from "@foldfarm/formats";

const aggregator = () => import("@foldfarm/aggregator");
const observations = () => import("./observations.ts");

/** Loaded on first use, so that a process holds only the code that its jobs need. */
const handlers: { [Kind in JobKind]: () => Promise<Handler<Kind>> } = {
  survey: async () => (await observations()).survey,
  observe: async () => (await observations()).observe,
  tabulate: async () => (await observations()).tabulate,
  prepare: async () => (await import("./prepare.ts")).prepare,
  chooseFolds: async () => (await import("./folds.ts")).choose,
  innerFolds: async () => (await import("./folds.ts")).divide,
  align: async () => (await import("./align.ts")).align,
  checkTraining: async () => (await aggregator()).checkTraining,
  checkTest: async () => (await aggregator()).checkTest,
  reference: async () => (await import("./reference.ts")).reference,
  form: async () => (await import("./form.ts")).form,
  import: async () => (await import("./import.ts")).importPredictions,
  stack: async () => (await import("./stack.ts")).stack,
  label: async () => (await import("./label.ts")).label,
  fit: async () => (await import("./fit.ts")).fit,
  innerFit: async () => (await import("./fit.ts")).fit,
  audition: async () => (await import("./audition.ts")).audition,
  predict: async () => (await import("./predict.ts")).predict,
  time: async () => (await import("./predict.ts")).time,
  average: async () => (await aggregator()).average,
  swap: async () => (await aggregator()).swap,
  compare: async () => (await aggregator()).compare,
  mix: async () => (await aggregator()).mix,
  blend: async () => (await aggregator()).blend,
  inspect: async () => (await aggregator()).inspect,
  holdout: async () => (await aggregator()).holdout,
  assemble: async () => (await aggregator()).assemble,
  export: async () => (await aggregator()).exportMembers,
};

export async function handle<Kind extends JobKind>(job: Job<Kind>, blobs: Blobs): Promise<JobResult<Kind>> {
  return (await handlers[job.kind]())(job, blobs);
}
