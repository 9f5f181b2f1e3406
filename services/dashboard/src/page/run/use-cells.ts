import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { group } from "d3-array";
import type { Cell, CellChanges } from "../../contract.ts";
import { byName, placeId, type MemberProgress, memberProgress } from "../../member-progress.ts";
import { answers, ask, POLL_MS, runPath } from "../server.ts";

export interface MemberRow extends MemberProgress {
  /** The member's cells, sorted by fold, with refits last, and then by seed. */
  readonly own: readonly Cell[];
}

export interface RunCells extends Omit<CellChanges, "cells" | "isWhole"> {
  /** Sorted by name. A row whose cells have not changed stays the same object, so it is not drawn again. */
  readonly rows: readonly MemberRow[];
  readonly isReading: boolean;
}

const READING_POLL_MS = 300;
const foldOrder = ({ fold }: Cell): number => fold ?? Number.MAX_SAFE_INTEGER;

function merge(before: RunCells | undefined, { cells, isWhole, ...facts }: CellChanges): RunCells {
  const kept = isWhole ? undefined : before;
  if (kept && cells.length === 0 && kept.folds === facts.folds) return { ...kept, ...facts };
  const members = new Map(kept?.rows.map((row) => [row.member, row]));
  const changes = group(cells, ({ member }) => member);
  for (const member of kept?.folds === facts.folds
    ? changes.keys()
    : [...members.keys(), ...changes.keys()]) {
    const all = [...(members.get(member)?.own ?? []), ...(changes.get(member) ?? [])];
    const own = [...new Map(all.map((cell) => [placeId(cell), cell])).values()];
    own.sort((a, b) => foldOrder(a) - foldOrder(b) || a.seed - b.seed);
    members.set(member, { ...memberProgress(member, own, facts.folds), own });
  }
  const rows = [...members.values()].sort((a, b) => byName(a.member, b.member));
  return { ...facts, rows, isReading: rows.some(({ own }) => own.some(({ state }) => state === "unread")) };
}

export function useCells(id: string): UseQueryResult<RunCells> {
  const queryKey = [`${runPath(id)}/cells`];
  return useQuery({
    queryKey,
    queryFn: async () => {
      const before = answers.getQueryData<RunCells>(queryKey);
      return merge(before, await ask(`${queryKey[0]}?since=${before?.cursor ?? ""}`));
    },
    structuralSharing: false,
    refetchInterval: ({ state: { data } }) => (data?.isReading ? READING_POLL_MS : POLL_MS),
  });
}
