import type { StoredLiveScores, Summary } from "@foldfarm/formats";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { RunView } from "../../contract.ts";
import { isLive } from "../parts/status.tsx";
import { POLL_MS, runPath } from "../server.ts";

/** A run's scores in its own metric: the final ones if it has finished, and otherwise the latest that it showed. */
export interface Scores extends Pick<StoredLiveScores, "metric" | "higherIsBetter" | "blend" | "history"> {
  readonly members: readonly (StoredLiveScores["members"][number] & { foldScores?: (number | null)[] })[];
}

export function useLiveScores(run: RunView): StoredLiveScores | undefined {
  const { data } = useQuery<StoredLiveScores | null>({
    queryKey: [`${runPath(run.id)}/scores`, run.endedAt],
    placeholderData: keepPreviousData,
    refetchInterval: isLive(run) && POLL_MS,
  });
  return data ?? undefined;
}

export function scoresOf(summary?: Summary, live?: StoredLiveScores): Scores | undefined {
  return summary ? { ...summary, blend: summary.score.crossFitted, history: live?.history ?? [] } : live;
}
