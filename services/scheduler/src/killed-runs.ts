import { hostname } from "node:os";
import { isLive } from "@foldfarm/formats";
import { Journal, type RunRecord, type Store } from "@foldfarm/store";

/** Whether the run is live, but the command on this machine that was working on it has gone. */
export function wasKilled({ attendant, state }: RunRecord): boolean {
  if (!isLive(state) || attendant?.host !== hostname()) return false;
  try {
    return !process.kill(attendant.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function trainingBlob({ setup: { experiment, uploads } }: RunRecord): string | undefined {
  return uploads.find(({ path }) => path === experiment.data.train)?.blob;
}

/**
 * Ends the killed runs that `successor` takes over from: those on the same training table. Others are left, since two
 * machines can have the same name, and a run on the other one looks killed from here.
 */
export async function closeKilledRuns(store: Store, successor: RunRecord): Promise<void> {
  const mayBeKilled = (record: RunRecord) =>
    wasKilled(record) && trainingBlob(record) === trainingBlob(successor);
  const message = `Its command was killed. Run ${successor.id} was started in its place, and can reuse its cells.`;
  for (const journal of await Journal.all(store, undefined, { beganAs: mayBeKilled }))
    if (wasKilled(journal.record))
      await journal.append({ type: "fail", failure: { kind: "crash", message } });
}
