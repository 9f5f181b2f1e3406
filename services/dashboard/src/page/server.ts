import { checkToken } from "@foldfarm/core/token";
import type { Command } from "@foldfarm/formats";
import { QueryClient, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import type { FarmView, ResultView, RunView } from "../contract.ts";

export const POLL_MS = 1000;
const FARM_PATH = "/dashboard/farm";
const PATIENCE_MS = 15_000;

/** The server answered with an error. */
export class Refusal extends Error {}

let isConnected = true;
const watchers = new Set<() => void>();

function setConnected(now: boolean): void {
  if (now === isConnected) return;
  isConnected = now;
  for (const watcher of watchers) watcher();
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function useIsConnected(): boolean {
  return useSyncExternalStore(watch, () => isConnected);
}

export async function ask<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS), ...init });
    // A proxy's error page is not JSON, and means the same as no answer.
    answer = await response.json();
  } catch (cause) {
    setConnected(false);
    throw new Error("The server does not answer.", { cause });
  }
  setConnected(true);
  if (response.ok) return answer as Answer;
  if (response.status === 401) answers.setQueryData(["/login"], { isNeeded: true, isSignedIn: false });
  throw new Refusal((answer as { message: string }).message);
}

export function send<Answer>(path: string, body: object, method = "POST"): Promise<Answer> {
  return ask(path, { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } });
}

export async function logIn(token: string): Promise<void> {
  checkToken(token);
  await ask("/login", { method: "POST", headers: { authorization: `Bearer ${token}` } });
}

/** Loads the page again afterwards, so that nothing of the runs stays in the tab. */
export async function logOut(): Promise<void> {
  await ask("/login", { method: "DELETE" });
  sessionStorage.clear();
  location.reload();
}

/**
 * Every view polls, and each answer is complete in itself, so nothing needs repair after a lost connection.
 */
export const answers = new QueryClient({
  defaultOptions: {
    queries: {
      queryFn: ({ queryKey: [path] }) => ask(path as string),
      retry: false,
      // Keep polling when the browser thinks that it is offline, since the server is often on this machine.
      networkMode: "always",
    },
    mutations: { networkMode: "always" },
  },
});

export function useLive<Answer>(path: string): UseQueryResult<Answer> {
  return useQuery({ queryKey: [path], refetchInterval: POLL_MS });
}

/** Retries until it has an answer, and asks again only if `version` changes. */
export function useOnce<Answer>(path: string, version?: unknown, enabled = true): UseQueryResult<Answer> {
  return useQuery({
    queryKey: version === undefined ? [path] : [path, version],
    enabled,
    staleTime: Infinity,
    refetchInterval: ({ state }) => state.status === "error" && POLL_MS,
  });
}

export const runPath = (id: string): string => `/dashboard/runs/${encodeURIComponent(id)}`;

export function sendCommand(run: string, command: Command): Promise<unknown> {
  return ask(`${runPath(run)}/${command}`, { method: "POST" });
}

export function useFarm(): FarmView | undefined {
  return useQuery<FarmView>({ queryKey: [FARM_PATH], enabled: false }).data;
}

/** Keeps the answer of `useFarm` up to date. One component calls it, since each caller would poll. */
export function useFarmPolling(): void {
  useLive(FARM_PATH);
}

/** A run keeps its result while it is retried. */
export const hasResult = ({ score }: RunView): boolean => score !== undefined;

export function useResult(run: RunView): UseQueryResult<ResultView> {
  return useOnce(`${runPath(run.id)}/result`, [run.endedAt, run.score], hasResult(run));
}
