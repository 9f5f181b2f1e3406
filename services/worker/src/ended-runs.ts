import { isLive } from "@foldfarm/formats";
import { Journal, type Store, UnknownRunError } from "@foldfarm/store";
import { LRUCache } from "lru-cache";

const REMEMBERED_RUNS = 32;

/**
 * Returns a function that reads a run's journal to learn whether the run has ended or been removed. While the store
 * fails, a run counts as live.
 */
export function watchEndedRuns(store: Store): (run: string) => Promise<boolean> {
  const journals = new LRUCache<string, Journal>({
    max: REMEMBERED_RUNS,
    ignoreFetchAbort: true,
    fetchMethod: (run) => Journal.open(store, run),
  });
  return async (run) => {
    try {
      const journal = await (journals.get(run)?.refresh() ?? journals.forceFetch(run));
      return !isLive(journal.record.state);
    } catch (error) {
      return error instanceof UnknownRunError;
    }
  };
}
