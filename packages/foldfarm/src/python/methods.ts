import type { WarmFarms } from "../client/warm-farms.ts";
import { closeModel, fetchRun, predictRows } from "./models.ts";
import type { Call } from "./protocol.ts";
import type { RunRequest } from "./train.ts";

let warmFarms: WarmFarms | undefined;

/** The code for runs loads at the first one, so a program that only predicts loads neither the queue nor the store. */
async function run(request: RunRequest, call: Call): Promise<void> {
  const { farms, train } = await import("./train.ts");
  warmFarms = farms;
  return train(request, call);
}

/** What Python can call. Its tables arrive as the paths of files, apart from a few rows to predict. */
export const methods: Readonly<Record<string, (params: never, call: Call) => Promise<unknown>>> = {
  run,
  fetch: fetchRun,
  predict: predictRows,
  compare: async (request: never, call) => (await import("./judge.ts")).compareRuns(request, call),
  evaluate: async (request: never, call) => (await import("./judge.ts")).evaluateRows(request, call),
  explain: async (request: never, call) => (await import("./judge.ts")).explainRows(request, call),
  close: closeModel,
};

export async function closeFarms(): Promise<void> {
  await warmFarms?.close();
}
