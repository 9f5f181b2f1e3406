import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ErrandState } from "../../contract.ts";
import { send } from "../server.ts";

export interface Errand<Answer> {
  readonly query: UseQueryResult<Answer>;
  readonly obstacle?: string;
}

/** Has a worker do something, and waits for as long as that takes. Without a body, nothing is asked. */
export function useErrand<Answer>(path: string, body: object | undefined): Errand<Answer> {
  const [obstacle, setObstacle] = useState<string>();
  const query = useQuery({
    queryKey: [path, body],
    enabled: body !== undefined,
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    queryFn: async ({ signal }) => {
      for (;;) {
        const state = await send<ErrandState<Answer>>(path, body!);
        setObstacle(state.obstacle);
        if (state.answer !== undefined) return state.answer;
        signal.throwIfAborted();
      }
    },
  });
  return { query, obstacle };
}

export function Problem({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="notice serious spread" role="alert">
      {children}
    </div>
  );
}

/** Shows an errand's answer, or that it is under way, or why it failed. `doing` says what the user is waiting for. */
export function Outcome<Answer>(props: {
  readonly errand: Errand<Answer>;
  readonly doing: string;
  readonly children?: (answer: Answer) => ReactNode;
}): ReactNode {
  const { data, error, isFetching, refetch } = props.errand.query;
  if (data !== undefined) return props.children?.(data);
  if (isFetching) {
    return (
      <p className="working" role="status">
        {props.errand.obstacle ?? `${props.doing}…`}
      </p>
    );
  }
  return (
    error && (
      <Problem>
        <span>{error.message}</span>
        <button type="button" onClick={() => void refetch()}>
          Try again
        </button>
      </Problem>
    )
  );
}
