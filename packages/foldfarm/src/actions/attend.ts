import { setFlagsFromString } from "node:v8";
import type { Summary } from "@foldfarm/formats";
import { formatLeaderboard } from "../display/leaderboard.ts";
import { ProgressDisplay } from "../display/progress.ts";
import { print } from "../display/text.ts";
import type { FollowOptions } from "../runs/run.ts";

/** After Ctrl-C, the command exits within this time, whatever it is waiting for. */
const INTERRUPT_DEADLINE_MS = 1700;
/** Roughly how many bytes of a WebAssembly function's code must run before V8 optimises it. */
const WASM_TIERING_BUDGET = 500_000_000;

/** Shows a run's progress, then its leaderboard. Ctrl-C aborts it, with `farewell` as the error. */
export async function attend(
  { out, json }: { readonly out: string; readonly json?: boolean },
  farewell: string,
  follow: (options: FollowOptions, say: (line: string) => void) => Promise<Summary>,
): Promise<void> {
  // The embedded queue is a large WebAssembly module that does little work. By default V8 spends over a second of
  // CPU time on optimising it, while the first jobs need that core.
  setFlagsFromString(`--wasm-tiering-budget=${WASM_TIERING_BUDGET}`);
  const interruption = new AbortController();
  const interrupt = () => {
    interruption.abort(new Error(farewell));
    setTimeout(() => process.exit(1), INTERRUPT_DEADLINE_MS).unref();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  const display = new ProgressDisplay();
  const summary = await follow(
    { out, signal: interruption.signal, onProgress: display.show },
    display.say,
  ).finally(() => display.close());
  print(json, summary, () => formatLeaderboard(summary, out));
}
