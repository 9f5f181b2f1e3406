import { closeModel, fetchRun, predictRows } from "./models.ts";
import type { Call } from "./protocol.ts";
import type { RunRequest } from "./train.ts";

/** Loaded at the first run, so that a program that only predicts loads neither the queue nor the store. */
let training: Promise<typeof import("./train.ts")> | undefined;

/** What Python can call. Its tables arrive as the paths of files, apart from a few rows to predict. */
export const methods: Readonly<Record<string, (params: never, call: Call) => Promise<unknown>>> = {
  run: async (request: RunRequest, call) => (await (training ??= import("./train.ts"))).train(request, call),
  fetch: fetchRun,
  predict: predictRows,
  compare: async (request: never, call) => (await import("./judge.ts")).compareRuns(request, call),
  evaluate: async (request: never, call) => (await import("./judge.ts")).evaluateRows(request, call),
  explain: async (request: never, call) => (await import("./judge.ts")).explainRows(request, call),
  close: closeModel,
};

export async function closeFarms(): Promise<void> {
  await (await training)?.farms.close();
}
