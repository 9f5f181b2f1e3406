import type { Summary } from "@foldfarm/formats";
import { formatLeaderboard } from "../display/leaderboard.ts";
import { ProgressDisplay } from "../display/progress.ts";
import { print } from "../display/text.ts";
import type { FollowOptions } from "../runs/run.ts";

/** After Ctrl-C, the command exits within this time, whatever it is waiting for. */
const INTERRUPT_DEADLINE_MS = 1700;

/** Shows a run's progress, then its leaderboard. Ctrl-C aborts it, with `farewell` as the error. */
export async function attend(
  { out, json }: { readonly out: string; readonly json?: boolean },
  farewell: string,
  follow: (options: FollowOptions, say: (line: string) => void) => Promise<Summary>,
): Promise<void> {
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
